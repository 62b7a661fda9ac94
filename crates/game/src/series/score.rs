//! How rounds end, and the score that they add up to.

use crate::{PerSeat, Seat};

/// Rounds won and tied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub(crate) wins: PerSeat<u32>,
    pub(crate) ties: u32,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Somebody won.
    Won {
        /// The winner.
        seat: Seat,
        /// How many moves the winner made.
        moves: usize,
    },
    /// Nobody won.
    Tied,
}

impl Score {
    /// Rounds won by `seat`.
    pub fn wins(self, seat: Seat) -> u32 {
        self.wins[seat]
    }

    /// Rounds tied.
    pub const fn ties(self) -> u32 {
        self.ties
    }
}
