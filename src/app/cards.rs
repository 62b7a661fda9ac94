use leptos::prelude::*;
use tictactoe_game::Seat;

use super::on_demand::{OnDemand, Part};
use crate::game::{PlayerCard, ScoreCard};
use crate::live::{ContinueButton, PresenceTag, delivery_note};
use crate::opened::SendMoveButton;
use crate::ui::{When, use_page};

/// The two players' cards and the score card between them, with what the features add to each.
#[component]
pub(super) fn Cards() -> impl IntoView {
    let page = use_page();
    let player_card = move |seat: Seat| {
        view! {
            <PlayerCard
                seat
                note=move || delivery_note(page.view, seat)
                overlay=move || view! { <PresenceTag seat /><ContinueButton seat /> }
                class:tagged=move || page.view.live().game.is_some()
            />
        }
    };

    view! {
        {player_card(Seat::Left)}
        <ScoreCard>
            <SendMoveButton />
            <When holds=|view| view.screen().is_analysis>
                <OnDemand part=Part::ResumeButton />
            </When>
            <When holds=|view| view.puzzle().is_some()>
                <OnDemand part=Part::PuzzleTally />
            </When>
        </ScoreCard>
        {player_card(Seat::Right)}
    }
}
