//! The tactical point of a move, for hints.

use tictactoe_game::{Cell, Position, Side};

use super::board::LineBoard;
use super::lines::LineRule;
use crate::Reason;
use crate::util::square::{Square, square};

/// For a legal move, on a board where lines win.
pub(super) fn tactic(position: &Position, line_rule: LineRule, cell: Cell) -> Option<Reason> {
    let (mover, square) = (position.to_move()?, square(cell));
    let mut board = LineBoard::new(position, line_rule);
    if forks(&mut board, mover, square) {
        return Some(Reason::Forks);
    }
    let threats = board.cells_lacking(!mover, 1);
    if threats.contains(square) {
        return Some(if threats.has_several() { Reason::BlocksOneOfTwo } else { Reason::Blocks });
    }
    let faced_fork = can_fork(&mut board, !mover);
    board.place(mover, square);
    (faced_fork && !can_fork(&mut board, !mover)).then_some(Reason::StopsFork)
}

/// A fork counts only if the other side cannot simply win in reply.
fn forks(board: &mut LineBoard, side: Side, square: Square) -> bool {
    board.place(side, square);
    let forks = board.cells_lacking(side, 1).has_several() && board.count(!side, 1) == 0;
    board.remove(side, square);
    forks
}

fn can_fork(board: &mut LineBoard, side: Side) -> bool {
    board
        .cells_lacking(side, 2)
        .iter()
        .any(|square| !board.fouls.forbid(side, square) && forks(board, side, square))
}
