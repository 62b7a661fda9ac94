//! The round number, the outcome and the score, all derived from past rounds and the one in play.

use super::Series;
use super::score::{Outcome, Score};
use crate::{Seat, Status};

impl Series {
    /// The number of the round in play, from 1.
    pub fn round(&self) -> u64 {
        let Score { wins, ties } = self.past;
        1 + u64::from(wins[Seat::Left]) + u64::from(wins[Seat::Right]) + u64::from(ties)
    }

    /// Past rounds plus the result of the one in play, so undoing a win takes its point back.
    pub fn score(&self) -> Score {
        let mut score = self.past;
        let tally = match self.outcome() {
            Some(Outcome::Won { seat, .. }) => &mut score.wins[seat],
            Some(Outcome::Tied) => &mut score.ties,
            None => return score,
        };
        *tally = tally.saturating_add(1);
        score
    }

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.game.position();
        let seat = match *position.status() {
            Status::Playing { .. } => !self.resigned?,
            Status::Drawn => return Some(Outcome::Tied),
            Status::Won { winner, .. } => self.seat_of(winner),
        };
        let moves = (self.plies_played() + usize::from(seat == self.seat_of(self.game.side_after(0)))) / 2;
        Some(Outcome::Won { seat, moves })
    }
}
