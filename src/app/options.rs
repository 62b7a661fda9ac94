use leptos::prelude::*;
use tictactoe_controller::{Action, Event};

use super::on_demand::{OnDemand, Part};
use crate::game::OpponentChoice;
use crate::live::InviteButton;
use crate::play::{BoardOption, ChangePiecesButton, ResetScoreButton};
use crate::ui::{When, use_page};

/// What is chosen between rounds: which game under the left card, and against whom under the right.
#[component]
pub(super) fn Options() -> impl IntoView {
    let page = use_page();

    view! {
        <When holds=|view| view.puzzle().is_some_and(|puzzle| puzzle.daily.is_some())>
            <div class="options game-options"><OnDemand part=Part::Calendar /></div>
        </When>
        <When holds=|view| view.play().is_some()>
            <div class="options game-options wide-only">
                <BoardOption />
                <ChangePiecesButton />
                <ResetScoreButton />
            </div>
        </When>
        <When holds=|view| view.analysis_record().is_some_and(|record| record.can_change_rule)>
            <div class="options rule-options"><OnDemand part=Part::AssumedRule /></div>
        </When>
        // Only practice needs them on a narrow screen, since it has no "Game setup".
        <div class="options opponent-options" class:wide-only=move || !page.view.screen().is_analysis>
            <When holds=|view| view.controls().opponent.is_some()>
                <OpponentChoice group="opponent" chosen=move || page.view.controls().opponent? event=|level| Event::Action(Action::SetOpponent(level)) />
            </When>
            <When holds=|view| view.live().can_invite>
                <div class="wide-only"><InviteButton /></div>
            </When>
        </div>
    }
}
