use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Undo".
#[component]
pub(crate) fn UndoButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Undo
            icon=Icon::Undo
            class="quiet"
            event=Event::Action(Action::Undo)
            present=|view| view.controls().can_undo
        />
    }
}

/// "Redo".
#[component]
pub(crate) fn RedoButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Redo
            icon=Icon::Redo
            class="quiet"
            event=Event::Action(Action::Redo)
            present=|view| view.controls().can_redo
        />
    }
}
