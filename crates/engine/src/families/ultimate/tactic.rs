//! The tactical point of a move, for hints.

use tictactoe_game::{Cell, Position};

use super::board::{Move, UltimateBoard, completing};
use crate::Reason;

/// What a legal move does in its small board, if that is simple to say.
pub(super) fn tactic(position: &Position, cell: Cell) -> Option<Reason> {
    let (board, played) = (UltimateBoard::new(position), Move::from(cell));
    let small_board = position.small_board_of(cell)?;
    let completes =
        |side: usize| completing(board.marks[side][usize::from(played.board)]) >> played.place & 1 == 1;
    if completes(board.mover) {
        Some(Reason::WinsSmallBoard(small_board))
    } else {
        completes(board.mover ^ 1).then_some(Reason::BlocksSmallBoard(small_board))
    }
}
