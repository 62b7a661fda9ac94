//! Trying moves on a copy of a position.

use tictactoe_game::{Cell, Position};

/// `None` if a move is not legal.
// No caller is hot, and a copy in each would add to the worker's download.
#[inline(never)]
pub(crate) fn after(position: &Position, line: &[Cell]) -> Option<Position> {
    let mut end = position.clone();
    line.iter().try_for_each(|&cell| end.play(cell)).ok().map(|()| end)
}
