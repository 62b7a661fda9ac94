//! Why a move is good.

use tictactoe_game::SmallBoard;

use crate::Value;

/// Why a move is good. It prints as a sentence for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum Reason {
    /// It ends the game with a win.
    Wins,
    /// It takes the cell on which the opponent would complete a line.
    Blocks,
    /// It leaves two cells to win on, and the opponent none.
    Forks,
    /// The opponent could have forked, and after this move cannot.
    StopsFork,
    /// It wins this small board.
    WinsSmallBoard(SmallBoard),
    /// It takes the cell on which the opponent would win this small board.
    BlocksSmallBoard(SmallBoard),
    /// It has no simple tactical point, only this value.
    Best(Value),
    /// It threatens to win on the cell of the opponent's next mark to vanish, where they may not play.
    Unblockable,
    /// It takes a cell on which the opponent would complete a line, but they have another.
    BlocksOneOfTwo,
}
