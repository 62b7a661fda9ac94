//! What there is to say of a live game, besides whose move it is.

use tictactoe_game::{Mark, Rules, Seat, Series};

use super::game::LiveGame;
use super::table::{ClaimState, Round, UndoRequest};
use crate::common::PlayerName;

/// What the players have to settle or to know. A name is the friend's, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveNews {
    /// Nobody has opened the invitation.
    NoGuestYet,
    /// This player has just joined, and has this mark.
    Seated(Mark),
    /// The friend has just joined.
    Joined(PlayerName),
    /// The friend would like to take a move back.
    AsksToUndo(PlayerName),
    /// This player has asked to, and the friend has yet to answer.
    AskedToUndo(PlayerName),
    /// The friend has allowed this player's Undo.
    AllowedUndo(PlayerName),
    /// The friend has refused it.
    RefusedUndo(PlayerName),
    /// The friend has pressed "Play again".
    WantsNextRound(PlayerName),
    /// This player has pressed "Play again", and the friend has not.
    AskedForNextRound(PlayerName),
    /// The friend would like the next round to be on this board.
    Proposes(PlayerName, Rules),
    /// The friend has answered this player's proposal with "Play again", on this board.
    PrefersSameGame(PlayerName, Rules),
    /// This player would like another board, and the friend has yet to answer.
    Proposed(PlayerName, Rules),
    /// The next round has begun, behind a review or practice.
    NextRoundBegun,
    /// Somebody would like to continue as the friend, in another browser.
    AsksForSeat(PlayerName),
    /// This browser has asked for a seat, and that player has yet to answer.
    AskedForSeat(PlayerName),
    /// That player has refused.
    RefusedSeat(PlayerName),
    /// This browser's seat has moved to another.
    SeatMoved,
    /// Two others have the seats.
    Watching,
}

impl LiveNews {
    /// Whether somebody is waiting for this player.
    pub const fn is_question(&self) -> bool {
        matches!(
            self,
            Self::AsksToUndo(_)
                | Self::WantsNextRound(_)
                | Self::Proposes(..)
                | Self::PrefersSameGame(..)
                | Self::NextRoundBegun
                | Self::AsksForSeat(_)
        )
    }
}

impl LiveGame {
    pub(super) fn news(&self) -> Option<LiveNews> {
        let round = self.round()?;
        let series = round.named_series();
        match self.seat() {
            Some(seat) => self.players_news(round, seat, &series),
            None => self.is_watched().then(|| self.watchers_news(round, &series)),
        }
    }

    pub(super) fn question(&self) -> Option<LiveNews> {
        self.news().filter(LiveNews::is_question)
    }

    /// Whether somebody is waiting for this player to move or to answer.
    pub(super) fn is_waiting(&self) -> bool {
        self.has_guest() && self.is_to_move() || self.question().is_some()
    }

    fn players_news(&self, round: &Round, own: Seat, series: &Series) -> Option<LiveNews> {
        let friend = PlayerName::of(series, !own);
        let is_new = series.round() == 1 && series.outcome().is_none() && series.plies_played() < 2;
        let is_same = |rules: Rules| rules == series.settings().rules;
        let offers = (round.open_offer(!own), round.open_offer(own));
        Some(match (round.undo_request(!own), round.undo_request(own), offers) {
            // It comes first, so that a press meant for it can never give a seat away.
            (Some(UndoRequest::Open), ..) => LiveNews::AsksToUndo(friend),
            _ if self.has_claim_to_answer() => LiveNews::AsksForSeat(friend),
            (_, Some(UndoRequest::Open), _) => LiveNews::AskedToUndo(friend),
            (_, Some(UndoRequest::Refused), _) => LiveNews::RefusedUndo(friend),
            _ if round.undone() == Some(own) => LiveNews::AllowedUndo(friend),
            (.., (Some(rules), _)) if is_same(rules) && round.has_proposed(own) => {
                LiveNews::PrefersSameGame(friend, rules)
            }
            (.., (Some(rules), _)) if is_same(rules) => LiveNews::WantsNextRound(friend),
            (.., (Some(rules), _)) => LiveNews::Proposes(friend, rules),
            (.., (_, Some(rules))) if is_same(rules) => LiveNews::AskedForNextRound(friend),
            (.., (_, Some(rules))) => LiveNews::Proposed(friend, rules),
            _ if self.awaits_guest() => LiveNews::NoGuestYet,
            _ if is_new && own == Seat::Right => LiveNews::Seated(series.mark(own)),
            _ if is_new => LiveNews::Joined(friend),
            _ => return None,
        })
    }

    fn watchers_news(&self, round: &Round, series: &Series) -> LiveNews {
        match round.table().claim_of(self.device) {
            Some((seat, ClaimState::Open)) => LiveNews::AskedForSeat(PlayerName::of(series, !seat)),
            Some((seat, _)) => LiveNews::RefusedSeat(PlayerName::of(series, !seat)),
            None if self.lost_seat().is_some() => LiveNews::SeatMoved,
            None => LiveNews::Watching,
        }
    }
}
