//! A best move, with a reason that is true.

use tictactoe_game::Cell;

use crate::{Reason, Value};

/// A move worth playing, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// Why.
    pub reason: Reason,
}

impl Hint {
    /// The hint for a move with this value. It gives the move's tactic only where that is the real point.
    pub(crate) fn new(cell: Cell, value: Value, tactic: Option<Reason>) -> Self {
        let reason = match tactic {
            _ if value == (Value::Win { plies: 1 }) => Reason::Wins,
            // Once the game is proved won or lost, the result matters more than a stopped fork.
            Some(Reason::StopsFork) if value.winners_moves().is_some() => Reason::Best(value),
            // If the opponent wins on the next move anyway, no tactic is worth mentioning.
            Some(reason) if value == (Value::Loss { plies: 2 }) && reason != Reason::BlocksOneOfTwo => {
                Reason::Best(value)
            }
            Some(reason) => reason,
            None => Reason::Best(value),
        };
        Self { cell, reason }
    }
}
