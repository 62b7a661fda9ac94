//! The state that every variant shares: the marks, the last move and the number of moves.

use crate::dimensions::Dimensions;
use crate::{Cell, Line, Side};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) dimensions: Dimensions,
    marks: Vec<Option<Side>>,
    last_move: Option<Cell>,
    plies: usize,
}

impl Board {
    pub(crate) fn new(dimensions: Dimensions) -> Self {
        Self { dimensions, marks: vec![None; dimensions.cell_count()], last_move: None, plies: 0 }
    }

    pub(crate) const fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    pub(crate) const fn plies(&self) -> usize {
        self.plies
    }

    pub(crate) fn mark_at(&self, cell: Cell) -> Option<Side> {
        self.dimensions.contains(cell).then(|| self.marks[self.index(cell)]).flatten()
    }

    /// The line of k or more cells through `cell`, among those that a side `owns`.
    pub(crate) fn line_through(&self, cell: Cell, owns: &dyn Fn(Cell) -> bool) -> Option<Line> {
        Line::through(cell, 1, self.dimensions, self.dimensions.in_a_row.., owns)
    }

    /// Records a move. The cell must be on the board.
    pub(crate) fn place(&mut self, cell: Cell, side: Side) {
        let index = self.index(cell);
        self.marks[index] = Some(side);
        self.last_move = Some(cell);
        self.plies += 1;
    }

    /// Removes a mark. The cell must be on the board.
    pub(crate) fn clear(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.marks[index] = None;
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.dimensions.width) + usize::from(cell.column())
    }
}
