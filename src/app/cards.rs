use leptos::prelude::*;
use tictactoe_controller::PageView;
use tictactoe_game::Seat;

use super::visit_note::VisitNote;
use crate::game::{PlayerCard, ScoreCard};
use crate::live::{CardInviteButton, PresenceTag};
use crate::opened::SendMoveButton;
use crate::puzzles::PuzzleTally;
use crate::ui::When;

/// The two players' cards and the score card between them, with what the features add to each.
#[component]
pub(super) fn Cards() -> impl IntoView {
    let player_card = |seat: Seat| {
        view! {
            <PlayerCard seat tag=move || view! { <PresenceTag seat /> }>
                <CardInviteButton seat />
            </PlayerCard>
        }
    };

    view! {
        {player_card(Seat::Left)}
        <ScoreCard>
            <SendMoveButton />
            <When holds=PageView::has_visit_note>
                <VisitNote />
            </When>
            <When holds=|view| view.daily.is_some()>
                <PuzzleTally />
            </When>
        </ScoreCard>
        {player_card(Seat::Right)}
    }
}
