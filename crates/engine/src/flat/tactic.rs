//! The simple point of a move, if it has one.

use tictactoe_game::{Cell, Side};

use super::board::FlatBoard;
use crate::Reason;
use crate::cell_set::{Spot, spot};
use crate::kind::Lasting;

/// For a legal move, on a board where lines win.
pub(super) fn tactic(position: &Lasting, cell: Cell) -> Option<Reason> {
    let (mover, spot) = (position.to_move()?, spot(cell));
    let mut board = FlatBoard::new(position);
    if forks(&mut board, mover, spot) {
        return Some(Reason::Forks);
    }
    let threats = board.cells_lacking(!mover, 1);
    if threats.contains(spot) {
        return Some(if threats.has_several() { Reason::BlocksOneOfTwo } else { Reason::Blocks });
    }
    let faced_fork = can_fork(&mut board, !mover);
    board.place(mover, spot);
    (faced_fork && !can_fork(&mut board, !mover)).then_some(Reason::StopsFork)
}

/// A fork counts only if the other side cannot simply win in reply.
fn forks(board: &mut FlatBoard, side: Side, spot: Spot) -> bool {
    board.place(side, spot);
    let forks = board.cells_lacking(side, 1).has_several() && board.count(!side, 1) == 0;
    board.remove(side, spot);
    forks
}

fn can_fork(board: &mut FlatBoard, side: Side) -> bool {
    board.cells_lacking(side, 2).iter().any(|spot| forks(board, side, spot))
}
