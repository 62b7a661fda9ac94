use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Moves", which opens and closes the move list.
#[component]
pub(crate) fn MovesButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Moves
            icon=Icon::List
            class="quiet"
            event=Event::Study(StudyEvent::ToggleMoves)
            present=|view| view.controls.can_list_moves
        />
    }
}
