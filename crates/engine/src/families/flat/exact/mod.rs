//! The exact solver, for flat positions that fit its bit sets: at most 64 empty cells and 64 open lines, none
//! lacking more than 8 marks. Every position of a solved board fits.

mod board;
mod breaker;
mod misere;
mod move_order;
mod pruning;
mod standard;
mod traps;

use std::mem::swap;

use tictactoe_game::Position;

use self::board::{Node, ReducedBoard};
use self::breaker::{BreakerSearch, BreakerTable};
use self::misere::{Bounds, MisereSolver};
use self::standard::{StandardSolver, StandardTable};
pub(crate) use self::traps::best_traps;
use crate::budget::{Meter, Stopped};
use crate::families::flat::lines::LineRule;
use crate::util::hash_table::HashTable;
use crate::{Analysis, Value};

/// With more empty cells a full solve would take too long, so only ties are proved.
const MAX_CELLS_TO_SOLVE: u8 = 32;

/// One position, and the transposition tables for solving it.
pub(crate) struct ExactSolver {
    board: ReducedBoard,
    standard_table: StandardTable,
    misere_table: HashTable<Bounds>,
    breaker_table: BreakerTable,
}

impl ExactSolver {
    /// `None` if the game is over or too big, or an overline counts, which its bit sets cannot tell.
    pub(crate) fn new(position: &Position, line_rule: LineRule) -> Option<Self> {
        matches!(line_rule, LineRule::Wins | LineRule::Loses).then_some(())?;
        let board = ReducedBoard::new(position, line_rule)?;
        (line_rule == LineRule::Wins || board.start.free_count <= MAX_CELLS_TO_SOLVE).then_some(Self {
            board,
            breaker_table: HashTable::default(),
            standard_table: HashTable::default(),
            misere_table: HashTable::default(),
        })
    }

    /// Swaps the tables that hold for any position of the game, and frees the rest.
    pub(crate) fn swap_tables(&mut self, other: &mut Self) {
        swap(&mut self.standard_table, &mut other.standard_table);
        swap(&mut self.misere_table, &mut other.misere_table);
        (self.breaker_table, other.breaker_table) = Default::default();
    }

    /// The value of the position, if the budget lasts.
    pub(crate) fn value(&mut self, meter: &mut Meter<'_>) -> Option<Value> {
        let start = self.board.start;
        self.can_solve().then(|| self.solve(&start, meter).ok())?
    }

    /// Values the unproved moves one by one, while the budget lasts.
    pub(crate) fn prove(&mut self, analysis: &mut Analysis, meter: &mut Meter<'_>) {
        if !self.can_solve() {
            // Running out of budget is usual, and the ties proved by then still hold.
            let _ = self.prove_ties(analysis, meter);
            return;
        }
        let start = self.board.start;
        for (cell, value) in analysis.unproved() {
            let Ok(cell) = self.board.cells.binary_search(&cell) else { continue };
            *value = self.board.terminal_value(&start, cell).unwrap_or_else(|| {
                self.solve(&self.board.after(&start, cell), meter)
                    .map_or(Value::Unknown, Value::for_previous_move)
            });
        }
    }

    const fn can_solve(&self) -> bool {
        self.board.start.free_count <= MAX_CELLS_TO_SOLVE
    }

    /// A move ties if neither side can make a line after it.
    fn prove_ties(&mut self, analysis: &mut Analysis, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let (board, start) = (&self.board, &self.board.start);
        let mut search = BreakerSearch { board, table: &mut self.breaker_table, meter };
        if search.stops(start, start.mover)? {
            let is_pass_safe = search.stops(start, start.mover ^ 1)?;
            for (cell, value) in analysis.unproved() {
                let Ok(cell) = board.cells.binary_search(&cell) else { continue };
                if is_pass_safe || search.stops(&board.after(start, cell), start.mover ^ 1)? {
                    *value = Value::Draw;
                }
            }
        }
        Ok(())
    }

    fn solve(&mut self, node: &Node, meter: &mut Meter<'_>) -> Result<Value, Stopped> {
        if self.board.line_rule == LineRule::Loses {
            MisereSolver::new(&self.board, &mut self.misere_table, meter).value(node)
        } else {
            StandardSolver::new(&self.board, &mut self.standard_table, meter).value(node)
        }
    }
}
