//! The ways in to the puzzles.

use leptos::prelude::*;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "Daily", which opens today's puzzle.
#[component]
pub(crate) fn DailyButton() -> impl IntoView {
    view! { <Button label=Caption::Daily icon=Icon::Calendar class="quiet" event=Event::Puzzle(PuzzleEvent::Today) /> }
}

/// "Learn".
#[component]
pub(crate) fn LearnButton() -> impl IntoView {
    view! { <Button label=Caption::Learn icon=Icon::Book class="quiet" event=Event::Open(DialogKind::Learn) attr:aria-haspopup="dialog" /> }
}

/// "Share as a puzzle", for the position on the analysis board.
#[component]
pub(crate) fn SharePuzzleButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <Button label=Caption::ShareAsAPuzzle icon=Icon::Target class event=Event::Open(DialogKind::SharePuzzle) /> }
}

/// The way to today's or yesterday's puzzle, when that is not the one on show and is still to be solved.
#[component]
pub(crate) fn OtherDayButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <When holds=|view| view.puzzle().and_then(|puzzle| puzzle.daily).is_some_and(|daily| daily.offers_today)>
            <Button label=Caption::TodaysPuzzle icon=Icon::Calendar class event=Event::Puzzle(PuzzleEvent::Today) />
        </When>
        <When holds=|view| view.puzzle().and_then(|puzzle| puzzle.daily).is_some_and(|daily| daily.offers_yesterday)>
            <Button label=Caption::YesterdaysPuzzle icon=Icon::Calendar class event=Event::Puzzle(PuzzleEvent::Yesterday) />
        </When>
    }
}
