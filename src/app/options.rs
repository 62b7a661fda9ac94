use leptos::prelude::*;
use tictactoe_controller::{Action, Event};

use crate::game::OpponentChoice;
use crate::live::InviteButton;
use crate::opened::{AssumedRuleChoice, record};
use crate::play::{BoardOption, ChangePiecesButton, ResetScoreButton};
use crate::puzzles::Calendar;
use crate::ui::{When, use_page};

/// What is chosen between rounds: which game under the left card, and against whom under the right.
#[component]
pub(super) fn Options() -> impl IntoView {
    let page = use_page();

    view! {
        <When holds=|view| view.puzzle().is_some()>
            <div class="options game-options"><Calendar /></div>
        </When>
        <When holds=|view| view.play().is_some()>
            <div class="options game-options wide-only">
                <BoardOption />
                <ChangePiecesButton />
                <ResetScoreButton />
            </div>
        </When>
        <When holds=|view| record(view).is_some_and(|record| record.can_change_rule)>
            <div class="options game-options"><AssumedRuleChoice /></div>
        </When>
        // Only practice needs them on a narrow screen, since it has no "Game setup".
        <div class="options opponent-options" class:wide-only=move || !page.view.screen().is_practice>
            <When holds=|view| view.controls().opponent.is_some()>
                <OpponentChoice group="opponent" chosen=move || page.view.controls().opponent? event=|level| Event::Action(Action::SetOpponent(level)) />
            </When>
            <When holds=|view| view.live().can_invite>
                <div class="wide-only"><InviteButton /></div>
            </When>
        </div>
    }
}
