use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Daily", which opens today's puzzle.
#[component]
pub(crate) fn DailyButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Daily
            icon=Icon::Calendar
            class="quiet"
            event=Event::Puzzle(PuzzleEvent::Today)
        />
    }
}
