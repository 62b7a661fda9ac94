//! The state that every variant shares: the marks, the last move, the number of moves and the turn.

use crate::dimensions::Dimensions;
use crate::{Cell, Line, Side};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) dimensions: Dimensions,
    marks: Vec<Option<Side>>,
    last_move: Option<Cell>,
    plies: usize,
    mark_count: usize,
    turn: Side,
}

impl Board {
    pub(crate) fn new(dimensions: Dimensions) -> Self {
        let marks = vec![None; dimensions.cell_count()];
        Self { dimensions, marks, last_move: None, plies: 0, mark_count: 0, turn: Side::First }
    }

    pub(crate) const fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    pub(crate) const fn plies(&self) -> usize {
        self.plies
    }

    pub(crate) const fn mark_count(&self) -> usize {
        self.mark_count
    }

    pub(crate) const fn turn(&self) -> Side {
        self.turn
    }

    /// Makes the marks so far the start of a game, in which `turn` moves first.
    pub(crate) const fn begin(&mut self, turn: Side) {
        (self.last_move, self.plies, self.turn) = (None, 0, turn);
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
        (self.plies, self.mark_count, self.turn) = (self.plies + 1, self.mark_count + 1, !side);
    }

    /// Removes a mark. The cell must be on the board.
    pub(crate) fn clear(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.marks[index] = None;
        self.mark_count -= 1;
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.dimensions.width) + usize::from(cell.column())
    }
}
