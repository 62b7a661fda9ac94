//! Among moves of equal value, the ones that a careless opponent is most likely to answer badly.

use tictactoe_game::Cell;

use super::puzzle::{Node, Puzzle};
use super::solver::Solver;
use crate::bits::bits;
use crate::budget::Meter;
use crate::flat::Line;
use crate::kind::Lasting;
use crate::table::Table;
use crate::{Value, random};

/// Up to here, all of 3×3 included, the whole game tree is small enough to weigh.
const MOST_CELLS_TO_WEIGH: u8 = 9;
/// A certain win. It is 9!, so averaging over any run of replies leaves no remainder.
const CERTAIN: u32 = 362_880;
/// On bigger boards, a reply counts as a slip if it loses within this many of our marks.
const SLIP_MARKS: u8 = 4;

pub(crate) fn best_traps(position: &Lasting, line: Line, equals: &[Cell]) -> Vec<Cell> {
    let Some(puzzle) = Puzzle::new(position, line) else { return equals.to_vec() };
    let moves = puzzle.cells.iter().copied().zip(0..).filter(|(cell, _)| equals.contains(cell));
    if puzzle.start.free_count <= MOST_CELLS_TO_WEIGH {
        let mut odds = Odds { puzzle: &puzzle, table: Table::default() };
        random::best(moves.map(|(cell, index)| (cell, odds.of_move(&puzzle.start, index).1)))
    } else if line == Line::Loses {
        equals.to_vec()
    } else {
        let (mut table, mut meter) = (Table::default(), Meter::unlimited());
        let mut solver = Solver::new(&puzzle, &mut table, &mut meter);
        random::best(moves.map(|(cell, index)| (cell, count_slips(&puzzle, &mut solver, index))))
    }
}

fn count_slips(puzzle: &Puzzle, solver: &mut Solver<'_, '_>, cell: usize) -> usize {
    let node = puzzle.after(&puzzle.start, cell);
    let replies = bits(node.free).filter(|&reply| puzzle.ending(&node, reply).is_none());
    replies
        .filter(|&reply| matches!(solver.forces(&puzzle.after(&node, reply), 0, SLIP_MARKS), Ok(true)))
        .count()
}

/// Finds each position's value together with side 0's chance of winning it, when side 0 plays only
/// best moves and side 1 plays at random.
struct Odds<'a> {
    puzzle: &'a Puzzle,
    table: Table<Option<(Value, u32)>>,
}

impl Odds<'_> {
    fn of_move(&mut self, node: &Node, cell: usize) -> (Value, u32) {
        if let Some(value) = self.puzzle.ending(node, cell) {
            let is_ours = if node.mover == 0 { value.is_win() } else { value.is_loss() };
            return (value, if is_ours { CERTAIN } else { 0 });
        }
        let (value, chance) = self.of_position(&self.puzzle.after(node, cell));
        (value.for_previous_move(), chance)
    }

    fn of_position(&mut self, node: &Node) -> (Value, u32) {
        if let Some(known) = self.table.get(node.key()) {
            return known;
        }
        let mut best = (Value::Loss { plies: 0 }, 0);
        let mut total = 0;
        for cell in bits(node.free) {
            let (value, chance) = self.of_move(node, cell);
            total += chance;
            if (value.rank(), chance) > (best.0.rank(), best.1) {
                best = (value, chance);
            }
        }
        let odds = if node.mover == 0 { best } else { (best.0, total / u32::from(node.free_count)) };
        *self.table.entry(node.key()) = Some(odds);
        odds
    }
}
