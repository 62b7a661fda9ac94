//! Exact results for flat positions that fit its bit sets: at most 32 empty cells and 64 open
//! lines, none lacking more than 8 marks. Every position of a solved board fits.

mod cuts;
mod misere;
mod moves;
mod puzzle;
mod solver;
mod traps;

use self::misere::{Bounds, MisereSolver};
use self::puzzle::{Node, Puzzle};
use self::solver::{Reaches, Solver};
pub(crate) use self::traps::best_traps;
use crate::budget::{Meter, Stopped};
use crate::flat::Line;
use crate::kind::Lasting;
use crate::table::Table;
use crate::{Analysis, Value};

/// One position, and what solving it has found so far.
pub(crate) struct Exact {
    puzzle: Puzzle,
    reaches: Reaches,
    bounds: Table<Bounds>,
}

impl Exact {
    /// `None` if the game is over or too big.
    pub(crate) fn new(position: &Lasting, line: Line) -> Option<Self> {
        Some(Self {
            puzzle: Puzzle::new(position, line)?,
            reaches: Table::default(),
            bounds: Table::default(),
        })
    }

    /// Frees its tables.
    pub(crate) fn forget(&mut self) {
        (self.reaches, self.bounds) = Default::default();
    }

    /// The value of the position, if the budget lasts.
    pub(crate) fn value(&mut self, meter: &mut Meter<'_>) -> Option<Value> {
        let start = self.puzzle.start;
        self.solve(&start, meter).ok()
    }

    /// Values the unproved moves one by one, while the budget lasts.
    pub(crate) fn prove(&mut self, analysis: &mut Analysis, meter: &mut Meter<'_>) {
        let start = self.puzzle.start;
        for (cell, value) in analysis.unproved() {
            let Ok(cell) = self.puzzle.cells.binary_search(&cell) else { continue };
            *value = self.puzzle.ending(&start, cell).unwrap_or_else(|| {
                self.solve(&self.puzzle.after(&start, cell), meter)
                    .map_or(Value::Unknown, Value::for_previous_move)
            });
        }
    }

    fn solve(&mut self, node: &Node, meter: &mut Meter<'_>) -> Result<Value, Stopped> {
        match self.puzzle.line {
            Line::Wins => Solver::new(&self.puzzle, &mut self.reaches, meter).value(node),
            Line::Loses => MisereSolver::new(&self.puzzle, &mut self.bounds, meter).value(node),
        }
    }
}
