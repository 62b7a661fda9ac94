//! How a game stands.

use crate::{Line, Side};

/// Whether a game goes on, and if not how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on.
    Playing {
        /// Whose turn it is.
        to_move: Side,
    },
    /// A line was completed.
    Won {
        /// Who made the line or, in misère, who did not.
        winner: Side,
        /// The line.
        line: Line,
    },
    /// No move is left.
    Drawn,
}
