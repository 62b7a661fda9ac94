use leptos::prelude::*;
use tictactoe_controller::Event;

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
            <When holds=|view| view.daily.is_some()>
                <Calendar />
            </When>
            <When holds=|view| view.opponent.is_some()>
                <OpponentChoice group="opponent" chosen=move || page.view.read().opponent? event=Event::SetOpponent />
            </When>
            <When holds=|view| view.options.is_some()>
                <BoardOption />
                <AddPlayerButton />
                <ChangePiecesButton />
            </When>
            <SoundCheckbox />
            <When holds=|view| view.options.is_some()>
                <ResetScoreButton />
            </When>
        </div>
    }
}
