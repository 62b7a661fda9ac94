use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::{PuzzleEvent, PuzzleState};
use tictactoe_text::Caption;

use super::actions::{NextButton, SolutionButton, state};
use crate::ui::{Button, ConfirmButton, Icon, When};

/// What a puzzle adds to the toolbar.
#[component]
pub(crate) fn PuzzleTools(
    /// Any more for one that has ended.
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <When holds=|view| matches!(state(view), Some(PuzzleState::Open | PuzzleState::GivingUp))>
            <ConfirmButton
                label=Caption::GiveUp
                icon=Icon::Flag
                event=Event::Puzzle(PuzzleEvent::GiveUp)
                asking=|view| state(view) == Some(PuzzleState::GivingUp)
            />
        </When>
        <When holds=|view| state(view) == Some(PuzzleState::Solved)>
            <SolutionButton class="quiet" />
        </When>
        <When holds=|view| matches!(state(view), Some(PuzzleState::Solution { .. }))>
            <Button label=Caption::HideTheSolution icon=Icon::Close class="quiet" event=Event::Puzzle(PuzzleEvent::ToggleSolution) />
        </When>
        <When holds=|view| view.puzzle().is_some_and(|puzzle| puzzle.next.is_some())>{children()}</When>
        <When holds=|view| matches!(state(view), Some(PuzzleState::Solution { .. }))>
            <NextButton class="quiet" />
        </When>
    }
}
