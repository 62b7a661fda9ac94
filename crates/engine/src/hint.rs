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
            // Stopping one fork is no comfort in a lost game, nor the point of a winning move.
            Some(Reason::StopsFork) if value.winners_moves().is_some() => Reason::Best(value),
            // Nor is anything else that a move does, if the game is lost on the next.
            Some(reason) if value == (Value::Loss { plies: 2 }) && reason != Reason::BlocksOneOfTwo => {
                Reason::Best(value)
            }
            Some(reason) => reason,
            None => Reason::Best(value),
        };
        Self { cell, reason }
    }
}
