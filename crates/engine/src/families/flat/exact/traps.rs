//! Among moves of equal value, the ones that a careless opponent is most likely to answer badly.

use tictactoe_game::{Cell, Position};

use super::board::{Node, ReducedBoard};
use super::standard::StandardSolver;
use crate::Value;
use crate::budget::Meter;
use crate::families::flat::lines::LineRule;
use crate::util::bits::bits;
use crate::util::hash_table::HashTable;
use crate::util::random;

/// With up to this many empty cells, which covers all of 3×3, the whole game tree is searched by expectimax.
const MAX_EXPECTIMAX_CELLS: u8 = 9;
/// A probability of 1. It is 9!, so averaging over any sequence of replies leaves no remainder.
const CERTAIN: u32 = 362_880;
/// With more empty cells, traps are ranked by how many replies lose within this many of the mover's marks.
const TRAP_MARKS: u8 = 4;

pub(crate) fn best_traps(position: &Position, line_rule: LineRule, equals: &[Cell]) -> Vec<Cell> {
    let Some(board) = ReducedBoard::new(position, line_rule) else { return equals.to_vec() };
    let moves = board.cells.iter().copied().zip(0..).filter(|(cell, _)| equals.contains(cell));
    if board.start.free_count <= MAX_EXPECTIMAX_CELLS {
        let mut expectimax = Expectimax { board: &board, table: HashTable::default() };
        random::best(moves.map(|(cell, index)| (cell, expectimax.of_move(&board.start, index).1)))
    } else if line_rule == LineRule::Loses {
        equals.to_vec()
    } else {
        let (mut table, mut meter) = (HashTable::default(), Meter::unlimited());
        let mut solver = StandardSolver::new(&board, &mut table, &mut meter);
        random::best(moves.map(|(cell, index)| (cell, count_losing_replies(&board, &mut solver, index))))
    }
}

fn count_losing_replies(board: &ReducedBoard, solver: &mut StandardSolver<'_, '_>, cell: usize) -> usize {
    let node = board.after(&board.start, cell);
    let replies = bits(node.free).filter(|&reply| board.terminal_value(&node, reply).is_none());
    replies
        .filter(|&reply| matches!(solver.forces(&board.after(&node, reply), 0, TRAP_MARKS), Ok(true)))
        .count()
}

/// Finds each position's value together with side 0's chance of winning it, when side 0 plays only
/// best moves and side 1 plays at random.
struct Expectimax<'a> {
    board: &'a ReducedBoard,
    table: HashTable<Option<(Value, u32)>>,
}

impl Expectimax<'_> {
    fn of_move(&mut self, node: &Node, cell: usize) -> (Value, u32) {
        if let Some(value) = self.board.terminal_value(node, cell) {
            let is_ours = if node.mover == 0 { value.is_win() } else { value.is_loss() };
            return (value, if is_ours { CERTAIN } else { 0 });
        }
        let (value, chance) = self.of_position(&self.board.after(node, cell));
        (value.for_previous_move(), chance)
    }

    fn of_position(&mut self, node: &Node) -> (Value, u32) {
        if let Some(known) = self.table.probe(node.key()) {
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
        let result = if node.mover == 0 { best } else { (best.0, total / u32::from(node.free_count)) };
        *self.table.entry(node.key()) = Some(result);
        result
    }
}
