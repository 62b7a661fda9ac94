//! What a position says about Ultimate's small boards.

use super::Position;
use crate::variants::{Ultimate, VariantState};
use crate::{Cell, Side, SmallBoard};

impl Position {
    /// The small boards, in reading order.
    pub fn small_boards(&self) -> impl Iterator<Item = SmallBoard> {
        SmallBoard::all().filter(|_| self.ultimate().is_some())
    }

    /// The small board that holds `cell`.
    pub fn small_board_of(&self, cell: Cell) -> Option<SmallBoard> {
        self.ultimate().and(Ultimate::small_board_of(cell))
    }

    /// Who won a small board.
    pub fn winner_of(&self, board: SmallBoard) -> Option<Side> {
        self.ultimate()?.winner_of(board)
    }

    /// Whether a small board is neither won nor full.
    pub fn is_open(&self, board: SmallBoard) -> bool {
        self.ultimate().is_some_and(|ultimate| ultimate.is_open(board))
    }

    /// The small board that the next move must go in, or `None` if it may go anywhere.
    pub fn due_board(&self) -> Option<SmallBoard> {
        self.to_move()?;
        self.ultimate()?.due_board()
    }

    const fn ultimate(&self) -> Option<&Ultimate> {
        if let VariantState::Ultimate(ultimate) = &self.state { Some(ultimate) } else { None }
    }
}
