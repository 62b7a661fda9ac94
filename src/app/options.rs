use leptos::prelude::*;
use tictactoe_controller::{Action, Event};

use crate::game::OpponentChoice;
use crate::play::{AddPlayerButton, BoardOption, ChangePiecesButton, ResetScoreButton};
use crate::puzzles::Calendar;
use crate::settings::SoundCheckbox;
use crate::ui::{When, use_page};

/// What is chosen between rounds. Away from the player's own game that is only the sound, with the
/// opponent in practice and the day in a puzzle.
#[component]
pub(super) fn Options() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="options">
            <When holds=|view| view.puzzle().is_some()>
                <Calendar />
            </When>
            <When holds=|view| view.controls().opponent.is_some()>
                <OpponentChoice group="opponent" chosen=move || page.view.controls().opponent? event=|level| Event::Action(Action::SetOpponent(level)) />
            </When>
            <When holds=|view| view.play().is_some()>
                <BoardOption />
                <AddPlayerButton />
                <ChangePiecesButton />
            </When>
            <SoundCheckbox />
            <When holds=|view| view.play().is_some()>
                <ResetScoreButton />
            </When>
        </div>
    }
}
