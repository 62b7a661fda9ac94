//! Cells as the Gomocup protocol writes them, for the engine and for the referee.

use tictactoe_game::{Cell, Rules, Side};

pub(crate) fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

pub(crate) fn read_cell(text: &str, rules: Rules) -> Result<Cell, &'static str> {
    let (column, row) = number_pair(text).ok_or("that is not a cell; write one like 7,7")?;
    rules.cell(column, row).ok_or("that cell is off the board")
}

pub(crate) fn number_pair(text: &str) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(',')?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// The side of the engine that has `own` stones and is to move. `BOARD` gives no colours, so only these counts can tell.
pub(crate) const fn side_to_move(own: usize, opposing: usize) -> Option<Side> {
    match opposing.checked_sub(own) {
        Some(0) => Some(Side::First),
        Some(1) => Some(Side::Second),
        _ => None,
    }
}
