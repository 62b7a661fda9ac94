//! Rotating and reflecting a square board.

use crate::{Cell, Rules};

impl Rules {
    /// How many ways a square board can be rotated or reflected, counting the way that it is.
    #[doc(hidden)]
    pub const SYMMETRIES: u8 = 8;

    /// Where one of those, numbered from 0, takes `cell`. The board must be square.
    #[doc(hidden)]
    pub fn transformed(self, cell: Cell, symmetry: u8) -> Option<Cell> {
        let flip = |bit: u8, place: u8| {
            i32::from(if symmetry & bit == 0 { place } else { self.width() - 1 - place })
        };
        let (column, row) = (flip(1, cell.column()), flip(2, cell.row()));
        if symmetry & 4 == 0 { self.cell(column, row) } else { self.cell(row, column) }
    }
}
