//! A best move, with a reason that is true.

use tictactoe_game::Cell;

use crate::Reason;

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
