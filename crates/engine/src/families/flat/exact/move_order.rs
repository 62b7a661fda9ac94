//! Which moves the solver tries, and in what order.

use super::board::{Cells, Lines, MAX_CELLS, Node, ReducedBoard};
use crate::util::bits::bits;

/// The mover's lines weigh more even in defence, because a threat leaves the other side only one reply.
const OWN_WEIGHT: u8 = 3;
const OTHER_WEIGHT: u8 = 2;
/// Lines that lack this many marks or more weigh alike.
const MAX_WEIGHED_LACKING: u8 = 4;

/// The moves worth trying, heaviest first. A cell weighs more for each line of either side through
/// it, doubling with every mark that the line has.
pub(super) struct MoveOrder<'a> {
    board: &'a ReducedBoard,
    weights: [u8; MAX_CELLS],
    untried: Cells,
    relevant: Lines,
    /// The relevant lines that miss the cell tried last.
    elsewhere: Lines,
}

impl<'a> MoveOrder<'a> {
    /// A line counts if the mover could make it with `own_marks`, or the other side with `other_marks`.
    pub(super) fn new(board: &'a ReducedBoard, node: &Node, own_marks: u8, other_marks: u8) -> Self {
        let mut weights = [0u8; MAX_CELLS];
        let sides = [(node.mover, own_marks, OWN_WEIGHT), (node.mover ^ 1, other_marks, OTHER_WEIGHT)];
        for lacking in 2..=MAX_WEIGHED_LACKING {
            weights = weights.map(|weight| weight.saturating_add(weight));
            for (side, marks, line_weight) in sides {
                let reach = if lacking == MAX_WEIGHED_LACKING { marks } else { marks.min(lacking) };
                for line in bits(node.lines_within(side, reach) & !node.lines_within(side, lacking - 1)) {
                    for (weight, &mask) in weights.iter_mut().zip(&board.line_bytes[line]) {
                        *weight = weight.saturating_add(mask & line_weight);
                    }
                }
            }
        }
        let relevant =
            node.lines_within(node.mover, own_marks) | node.lines_within(node.mover ^ 1, other_marks);
        Self { board, weights, untried: node.free, relevant, elsewhere: relevant }
    }

    /// Drops the untried moves that are not among `cells`.
    pub(super) const fn keep_only(&mut self, cells: Cells) {
        self.untried &= cells;
    }
}

impl Iterator for MoveOrder<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let mut best = 0;
        for cell in bits(self.untried) {
            // A cell is dominated if all its relevant lines also pass through a cell that has already failed.
            // Swapping the two cells in any game shows that it fails too.
            let is_dominated = self.board.lines_through[cell] & self.elsewhere == 0;
            self.untried &= !(Cells::from(is_dominated) << cell);
            let entry = usize::from(self.weights[cell]) * MAX_CELLS + cell;
            best = best.max(if is_dominated { 0 } else { entry });
        }
        let cell = (best > 0).then_some(best % MAX_CELLS)?;
        self.untried &= !(1 << cell);
        self.elsewhere = self.relevant & !self.board.lines_through[cell];
        Some(cell)
    }
}
