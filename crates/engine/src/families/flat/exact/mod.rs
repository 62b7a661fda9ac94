//! The exact solver, for flat positions that fit its bit sets: at most 32 empty cells and 64 open lines, none
//! lacking more than 8 marks. Every position of a solved board fits.

mod board;
mod misere;
mod move_order;
mod pruning;
mod standard;
mod traps;

use tictactoe_game::Position;

use self::board::{Node, ReducedBoard};
use self::misere::{Bounds, MisereSolver};
use self::standard::{StandardSolver, StandardTable};
pub(crate) use self::traps::best_traps;
use crate::budget::{Meter, Stopped};
use crate::families::flat::lines::LineRule;
use crate::util::hash_table::HashTable;
use crate::{Analysis, Value};

/// One position, and the transposition tables for solving it.
pub(crate) struct ExactSolver {
    board: ReducedBoard,
    standard_table: StandardTable,
    misere_table: HashTable<Bounds>,
}

impl ExactSolver {
    /// `None` if the game is over or too big, or an overline counts, which its bit sets cannot tell.
    pub(crate) fn new(position: &Position, line_rule: LineRule) -> Option<Self> {
        matches!(line_rule, LineRule::Wins | LineRule::Loses).then_some(())?;
        Some(Self {
            board: ReducedBoard::new(position, line_rule)?,
            standard_table: HashTable::default(),
            misere_table: HashTable::default(),
        })
    }

    /// Frees its tables.
    pub(crate) fn clear_tables(&mut self) {
        (self.standard_table, self.misere_table) = Default::default();
    }

    /// The value of the position, if the budget lasts.
    pub(crate) fn value(&mut self, meter: &mut Meter<'_>) -> Option<Value> {
        let start = self.board.start;
        self.solve(&start, meter).ok()
    }

    /// Values the unproved moves one by one, while the budget lasts.
    pub(crate) fn prove(&mut self, analysis: &mut Analysis, meter: &mut Meter<'_>) {
        let start = self.board.start;
        for (cell, value) in analysis.unproved() {
            let Ok(cell) = self.board.cells.binary_search(&cell) else { continue };
            *value = self.board.terminal_value(&start, cell).unwrap_or_else(|| {
                self.solve(&self.board.after(&start, cell), meter)
                    .map_or(Value::Unknown, Value::for_previous_move)
            });
        }
    }

    fn solve(&mut self, node: &Node, meter: &mut Meter<'_>) -> Result<Value, Stopped> {
        if self.board.line_rule == LineRule::Loses {
            MisereSolver::new(&self.board, &mut self.misere_table, meter).value(node)
        } else {
            StandardSolver::new(&self.board, &mut self.standard_table, meter).value(node)
        }
    }
}
