use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// The way to today's or yesterday's puzzle, when that is not the one on show and is still to be solved.
#[component]
pub(crate) fn OtherDayButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <When holds=|view| view.puzzle().is_some_and(|puzzle| puzzle.offers_today)>
            <Button label=Caption::TodaysPuzzle icon=Icon::Calendar class event=Event::Puzzle(PuzzleEvent::Today) />
        </When>
        <When holds=|view| view.puzzle().is_some_and(|puzzle| puzzle.offers_yesterday)>
            <Button label=Caption::YesterdaysPuzzle icon=Icon::Calendar class event=Event::Puzzle(PuzzleEvent::Yesterday) />
        </When>
    }
}
