use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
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
            event=Event::Analysis(AnalysisEvent::ToggleMoves)
            present=|view| view.analysis_controls().can_list_moves
        />
    }
}
