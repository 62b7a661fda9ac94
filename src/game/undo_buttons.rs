use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Undo" and "Redo".
#[component]
pub(crate) fn UndoButtons() -> impl IntoView {
    view! {
        <Button
            label=Caption::Undo
            icon=Icon::Undo
            class="quiet main"
            event=Event::Action(Action::Undo)
            enabled=|view| view.controls().can_undo
        />
        <Button
            label=Caption::Redo
            icon=Icon::Redo
            class="quiet"
            event=Event::Action(Action::Redo)
            present=|view| view.controls().can_redo
        />
    }
}
