//! The geometry of Ultimate's nine small boards.

use std::fmt;

use crate::Cell;

/// One of Ultimate's nine boards. It prints as its place, such as "top left".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard(u8);

impl SmallBoard {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The board that holds a cell of the 9×9 grid.
    pub(crate) const fn holding(cell: Cell) -> Self {
        Self(cell.row() / 3 * 3 + cell.column() / 3)
    }

    /// The board that a move on `cell` sends the opponent to: its place in the grid is the cell's in its own board.
    pub(crate) const fn sent_to_by(cell: Cell) -> Self {
        Self(cell.row() % 3 * 3 + cell.column() % 3)
    }

    /// Its place in reading order, from 0 at the top left to 8.
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The middle cell, on the 9×9 grid.
    pub const fn centre(self) -> Cell {
        Cell::new(self.0 % 3 * 3 + 1, self.0 / 3 * 3 + 1)
    }

    /// The nine cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let centre = self.centre();
        (0..9).map(move |place| Cell::new(centre.column() - 1 + place % 3, centre.row() - 1 + place / 3))
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PLACES: [&str; 9] = [
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right",
        ];
        f.write_str(PLACES[self.index()])
    }
}
