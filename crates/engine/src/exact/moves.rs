//! Which moves the solver tries, and in what order.

use super::puzzle::{Cells, Lines, MAX_CELLS, Node, Puzzle};
use crate::bits::bits;

/// Own lines weigh more even in defence, because a threat leaves the other side only one reply.
const OWN_WEIGHT: u8 = 3;
const OTHER_WEIGHT: u8 = 2;
/// Lines that lack this many marks or more weigh alike.
const FAINTEST: u8 = 4;

/// The moves worth trying, heaviest first. A cell weighs more for each line of either side through
/// it, doubling with every mark that the line has.
pub(super) struct Moves<'a> {
    puzzle: &'a Puzzle,
    weights: [u8; MAX_CELLS],
    untried: Cells,
    relevant: Lines,
    /// The relevant lines that miss the cell tried last.
    elsewhere: Lines,
}

impl<'a> Moves<'a> {
    /// A line counts if the mover could make it with `own_marks`, or the other side with `other_marks`.
    pub(super) fn new(puzzle: &'a Puzzle, node: &Node, own_marks: u8, other_marks: u8) -> Self {
        let mut weights = [0u8; MAX_CELLS];
        let sides = [(node.mover, own_marks, OWN_WEIGHT), (node.mover ^ 1, other_marks, OTHER_WEIGHT)];
        for lacking in 2..=FAINTEST {
            weights = weights.map(|weight| weight.saturating_add(weight));
            for (side, marks, line_weight) in sides {
                let reach = if lacking == FAINTEST { marks } else { marks.min(lacking) };
                for line in bits(node.within(side, reach) & !node.within(side, lacking - 1)) {
                    for (weight, &mask) in weights.iter_mut().zip(&puzzle.bytes_of[line]) {
                        *weight = weight.saturating_add(mask & line_weight);
                    }
                }
            }
        }
        let relevant = node.within(node.mover, own_marks) | node.within(node.mover ^ 1, other_marks);
        Self { puzzle, weights, untried: node.free, relevant, elsewhere: relevant }
    }
}

impl Iterator for Moves<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let mut heaviest = 0;
        for cell in bits(self.untried) {
            // A cell whose lines all pass through one that failed fails too: swap the two in any game.
            let is_needless = self.puzzle.lines_through[cell] & self.elsewhere == 0;
            self.untried &= !(Cells::from(is_needless) << cell);
            let entry = usize::from(self.weights[cell]) * MAX_CELLS + cell;
            heaviest = heaviest.max(if is_needless { 0 } else { entry });
        }
        let cell = (heaviest > 0).then_some(heaviest % MAX_CELLS)?;
        self.untried &= !(1 << cell);
        self.elsewhere = self.relevant & !self.puzzle.lines_through[cell];
        Some(cell)
    }
}
