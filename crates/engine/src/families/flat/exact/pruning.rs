//! Cheap proofs that an attacker cannot win. Both let the defender ignore its own lines, which is
//! sound because an extra mark never hurts. That is false in misère, which does not use them.

use super::board::{Cells, Lines, MAX_LACKING, Node, ReducedBoard};
use crate::util::bits::bits;

/// The Erdős–Selfridge bound. Weigh each line by 2^-(marks lacking): a defender who always takes
/// the heaviest cell keeps the sum from rising, and a completed line alone would weigh 1.
pub(super) fn is_below_potential(node: &Node, attacker: usize, marks: u8) -> bool {
    let limit: u32 = if node.mover == attacker { 1 << (MAX_LACKING - 1) } else { 1 << MAX_LACKING };
    let mut potential = 0;
    for lacking in 1..=marks.min(MAX_LACKING as u8) {
        let lines = node.lines_within(attacker, lacking) & !node.lines_within(attacker, lacking - 1);
        potential += lines.count_ones() << (MAX_LACKING as u8 - lacking);
        if potential >= limit {
            return false;
        }
    }
    true
}

/// Looks greedily for disjoint pairs of cells with a pair in every line. The defender then answers
/// each cell of a pair with the other. Returns the paired cells.
pub(super) fn pairing(board: &ReducedBoard, node: &Node, attacker: usize, marks: u8) -> Option<Cells> {
    let mut uncovered = node.lines_within(attacker, marks);
    let mut unpaired = node.free;
    // Lines that lack least have the fewest pairs to choose from, so they choose first.
    for lacking in 2..=marks.min(MAX_LACKING as u8) {
        while let Some(line) = bits(uncovered & node.lines_within(attacker, lacking)).next() {
            let (pair, covered) = best_pair(board, board.line_cells[line] & unpaired, uncovered)?;
            unpaired &= !pair;
            uncovered &= !covered;
        }
    }
    (uncovered == 0).then_some(node.free & !unpaired)
}

/// The pair of `cells` that covers the most lines, while taking cells from the fewest other lines.
fn best_pair(board: &ReducedBoard, cells: Cells, uncovered: Lines) -> Option<(Cells, Lines)> {
    let mut best = None;
    let mut best_merit = i32::MIN;
    for first in bits(cells) {
        let through_first = board.lines_through[first] & uncovered;
        for second in bits(cells & (!1 << first)) {
            let through_second = board.lines_through[second] & uncovered;
            let covered = through_first & through_second;
            let merit =
                4 * covered.count_ones() as i32 - (through_first ^ through_second).count_ones() as i32;
            if merit > best_merit {
                (best, best_merit) = (Some((1 << first | 1 << second, covered)), merit);
            }
        }
    }
    best
}
