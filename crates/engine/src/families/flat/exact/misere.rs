//! The solver for boards on which a line loses: alpha-beta with a table of bounds.

use super::board::{Cells, MAX_CELLS, Node, ReducedBoard};
use crate::Value;
use crate::budget::{Meter, Stopped};
use crate::util::bits::bits;
use crate::util::hash_table::HashTable;

/// For the side to move: 0 is a draw, and a win is the number of cells that were free when the
/// loser made its line. So a sooner win scores more, and a margin does not depend on the path.
type Margin = i8;

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    lower: Margin,
    upper: Margin,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { lower: -Margin::MAX, upper: Margin::MAX }
    }
}

pub(super) struct MisereSolver<'a, 'clock> {
    board: &'a ReducedBoard,
    meter: &'a mut Meter<'clock>,
    table: &'a mut HashTable<Bounds>,
}

impl<'a, 'clock> MisereSolver<'a, 'clock> {
    pub(super) fn new(
        board: &'a ReducedBoard,
        table: &'a mut HashTable<Bounds>,
        meter: &'a mut Meter<'clock>,
    ) -> Self {
        Self { board, meter, table }
    }

    /// The exact value for the side to move.
    pub(super) fn value(&mut self, node: &Node) -> Result<Value, Stopped> {
        // Null-window searches, stepping outward from a draw, prune far more than one wide window.
        let mut score = 0;
        while self.reaches(node, score + 1)? {
            score += 1;
        }
        while !self.reaches(node, score)? {
            score -= 1;
        }
        let plies = node.free_count + 1 - score.unsigned_abs();
        Ok(match score {
            0 => Value::Draw,
            1.. => Value::Win { plies },
            _ => Value::Loss { plies },
        })
    }

    /// Whether the side to move can score at least `target`.
    fn reaches(&mut self, node: &Node, target: Margin) -> Result<bool, Stopped> {
        let (mover, other) = (node.mover, node.mover ^ 1);
        let free = node.free_count as Margin;
        let safe = node.free & !self.board.completing_cells(node, mover);
        if safe == 0 {
            return Ok(-free >= target);
        }
        // A side with no line left to make cannot lose.
        let best_case = if node.live(other) == 0 { 0 } else { free - 1 };
        let worst_case = if node.live(mover) == 0 { 0 } else { 2 - free };
        let key = node.key();
        let known = self.table.probe(key);
        if target > best_case.min(known.upper) {
            return Ok(false);
        }
        if target <= worst_case.min(0).max(known.lower) {
            return Ok(true);
        }
        self.meter.spend(1)?;

        let mut reached = false;
        for cell in self.lightest_first(node, safe) {
            reached = !self.reaches(&self.board.after(node, cell), 1 - target)?;
            if reached {
                break;
            }
        }
        let bounds = self.table.entry(key);
        if reached {
            bounds.lower = target;
        } else {
            bounds.upper = target - 1;
        }
        Ok(reached)
    }

    /// A good move neither builds the mover's lines nor blocks the other side's.
    fn lightest_first(&self, node: &Node, cells: Cells) -> impl Iterator<Item = usize> + use<> {
        let mut order = [i32::MAX; MAX_CELLS];
        let mut count = 0;
        for cell in bits(cells) {
            let on =
                |side, marks| (node.lines_within(side, marks) & self.board.lines_through[cell]).count_ones();
            let (mover, other) = (node.mover, node.mover ^ 1);
            let weight =
                8 * on(other, 1) + 3 * on(mover, 2) + on(other, 2) + on(mover, u8::MAX) + on(other, u8::MAX);
            order[count] = (weight * MAX_CELLS as u32 + cell as u32) as i32;
            count += 1;
        }
        order[..count].sort_unstable();
        order.into_iter().take(count).map(|entry| entry as usize % MAX_CELLS)
    }
}
