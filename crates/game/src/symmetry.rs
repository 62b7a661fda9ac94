//! Rotating and reflecting a board.

use crate::{Cell, Rules};

impl Rules {
    /// How many ways a square board can be rotated or reflected, counting the way that it is.
    #[doc(hidden)]
    pub const SYMMETRIES: u8 = 8;

    /// Where one of those, numbered from 0, takes `cell`. The last four swap rows and columns, which can take a cell off
    /// a board that is not square.
    #[doc(hidden)]
    pub fn transformed(self, cell: Cell, symmetry: u8) -> Option<Cell> {
        let flip = |bit: u8, place: u8, size: u8| {
            i32::from(if symmetry & bit == 0 { place } else { size - 1 - place })
        };
        let (column, row) = (flip(1, cell.column(), self.width()), flip(2, cell.row(), self.height()));
        if symmetry & 4 == 0 { self.cell(column, row) } else { self.cell(row, column) }
    }
}
