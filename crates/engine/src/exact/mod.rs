//! Exact results for flat positions that fit its bit sets: at most 32 empty cells and 64 open
//! lines, none lacking more than 8 marks. Every position of a solved board fits.

mod cuts;
mod misere;
mod moves;
mod puzzle;
mod solver;
mod traps;

use tictactoe_game::Position;

use self::misere::MisereSolver;
use self::puzzle::{Node, Puzzle};
use self::solver::Solver;
pub(crate) use self::traps::best_traps;
use crate::budget::{Meter, Stopped};
use crate::{Analysis, Value};

/// The value of an unfinished position, if it is small enough and the budget lasts.
pub(crate) fn value(position: &Position, meter: &mut Meter<'_>) -> Option<Value> {
    let puzzle = Puzzle::new(position)?;
    solver_for(&puzzle, meter)(&puzzle.start).ok()
}

/// Values the moves one by one, if the position is small enough and while the budget lasts.
pub(crate) fn prove(position: &Position, analysis: &mut Analysis, meter: &mut Meter<'_>) {
    let Some(puzzle) = Puzzle::new(position) else { return };
    let mut solve = solver_for(&puzzle, meter);
    // Both the analysis and the puzzle list the empty cells in reading order.
    for (cell, (_, value)) in analysis.unproved().enumerate() {
        *value = match puzzle.ending(&puzzle.start, cell) {
            Some(ending) => ending,
            None => {
                solve(&puzzle.after(&puzzle.start, cell)).map_or(Value::Unknown, Value::for_previous_move)
            }
        };
    }
}

type Solve<'a> = Box<dyn FnMut(&Node) -> Result<Value, Stopped> + 'a>;

fn solver_for<'a>(puzzle: &'a Puzzle, meter: &'a mut Meter<'_>) -> Solve<'a> {
    if puzzle.is_misere {
        let mut solver = MisereSolver::new(puzzle, meter);
        Box::new(move |node| solver.value(node))
    } else {
        let mut solver = Solver::new(puzzle, meter);
        Box::new(move |node| solver.value(node))
    }
}
