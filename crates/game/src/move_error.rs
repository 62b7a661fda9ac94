//! Why a move is refused.

use crate::{Foul, SmallBoard};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell is beyond the edge.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("that cell is taken")]
    Taken,
    /// The last move sent the player to this small board, and the cell is in another.
    #[error("this move must go in the {0} board")]
    WrongBoard(SmallBoard),
    /// This small board is already decided.
    #[error("the {0} board is closed; play in any open board")]
    ClosedBoard(SmallBoard),
    /// Renju forbids it.
    #[error("that cell is forbidden, as it makes {0}")]
    Forbidden(Foul),
}
