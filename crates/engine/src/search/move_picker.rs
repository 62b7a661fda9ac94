//! The order in which the search tries moves, and how much less deeply it looks at the later ones.

use super::board::SearchBoard;
use crate::score::{SCORE_SCALE, Score};
use crate::util::square::{Square, SquareSet};

/// Depth counts in these parts of a move.
pub(super) const PLY: i32 = 16;

/// The depth taken from a move whose odds of being best are e times less than the favourite's.
const LMR_PER_LOGIT: i32 = 13;
/// At this depth, doubts count double.
const LMR_DOUBLING_DEPTH: i32 = 12 * PLY;
/// The most that a move's record elsewhere adds to its urge, or takes from it.
const MAX_HISTORY: Score = 330;
/// A result at this depth would replace a move's whole record, but none counts as more than half that deep.
const HISTORY_DEPTH: i32 = 16 * PLY;

/// The depth to take from a move that has `earlier` moves before it, and an urge `policy_gap` below the highest.
pub(super) fn late_move_reduction<A: SearchBoard>(policy_gap: Score, earlier: u32, depth: i32) -> i32 {
    let base = LMR_PER_LOGIT * policy_gap / SCORE_SCALE + A::LMR_PER_RANK * (earlier + 1).ilog2() as i32;
    base + base * depth.max(0) / LMR_DOUBLING_DEPTH
}

pub(super) struct PickedMove {
    pub(super) square: Square,
    pub(super) is_first: bool,
    pub(super) reduction: i32,
}

pub(super) struct MovePicker {
    /// Those of every position on the search's path, each as its urge above its cell.
    ranked: Vec<i32>,
    /// By the parity of the ply and the cell: how well that move has done elsewhere in this search.
    history: [[Score; 256]; 2],
}

impl Default for MovePicker {
    fn default() -> Self {
        Self { ranked: Vec::new(), history: [[0; 256]; 2] }
    }
}

/// How far one position has got through its moves.
pub(super) struct NodeMoves {
    start: usize,
    tt_move: Option<Square>,
    /// These are ranked only once the favourite has failed.
    unranked: SquareSet,
    highest: Score,
    tried: u32,
}

impl MovePicker {
    pub(super) fn begin(&self, board: &impl SearchBoard, tt_move: Option<Square>) -> NodeMoves {
        let unranked = board.candidates();
        let tt_move = tt_move.filter(|&square| unranked.contains(square));
        NodeMoves { start: self.ranked.len(), tt_move, unranked, highest: Score::MIN, tried: 0 }
    }

    pub(super) fn next<A: SearchBoard>(
        &mut self,
        list: &mut NodeMoves,
        board: &mut A,
        depth: i32,
    ) -> Option<PickedMove> {
        let earlier = list.tried;
        list.tried += 1;
        if let (0, Some(square)) = (earlier, list.tt_move) {
            return Some(PickedMove { square, is_first: true, reduction: 0 });
        }
        if !list.unranked.is_empty() {
            let history = &self.history[board.plies() % 2];
            board.policy(std::mem::take(&mut list.unranked), |square, logit| {
                let logit = logit + history[usize::from(square)];
                list.highest = list.highest.max(logit);
                if Some(square) != list.tt_move {
                    self.ranked.push(logit << 8 | i32::from(square));
                }
            });
        }
        // Few moves are ever tried, so finding each beats sorting them all.
        let rest = &self.ranked[list.start..];
        let entry = rest.iter().copied().max()?;
        self.ranked.swap_remove(list.start + rest.iter().position(|&other| other == entry)?);
        let reduction = late_move_reduction::<A>(list.highest - (entry >> 8), earlier, depth);
        Some(PickedMove { square: entry as Square, is_first: earlier == 0, reduction })
    }

    /// Records how a move did, for the other positions in which it can be played.
    pub(super) fn update_history(&mut self, plies: usize, square: Square, depth: i32, was_good: bool) {
        let history = &mut self.history[plies % 2][usize::from(square)];
        let target = if was_good { MAX_HISTORY } else { -MAX_HISTORY };
        *history += (target - *history) * (depth + PLY).min(HISTORY_DEPTH / 2) / HISTORY_DEPTH;
    }

    pub(super) fn end(&mut self, list: NodeMoves) {
        self.ranked.truncate(list.start);
    }
}
