//! Where an Ultimate move sends the opponent. The status, a cell's name and the board's frames all use this.

use tictactoe_game::{Position, SmallBoard};

/// Where the next move of Ultimate has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The small board that the last move named, or the only one left.
    Board(SmallBoard),
    /// The player has a choice.
    AnyOpenBoard,
}

impl Destination {
    /// `None` if the game is over, or has no small boards.
    pub fn of(position: &Position) -> Option<Self> {
        match playable_boards(position)[..] {
            [] => None,
            [board] => Some(Self::Board(board)),
            _ => Some(Self::AnyOpenBoard),
        }
    }
}

pub(crate) fn playable_boards(position: &Position) -> Vec<SmallBoard> {
    position.small_boards().filter(|board| board.cells().any(|cell| position.check(cell).is_ok())).collect()
}
