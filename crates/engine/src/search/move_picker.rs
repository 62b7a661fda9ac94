//! Move ordering and late-move reductions (LMR).

use super::board::SearchBoard;
use crate::score::{SCORE_SCALE, Score};
use crate::util::square::{SQUARES, Square, SquareSet, square_and_rank, with_rank};

/// Depth is fractional, and this much is one ply.
pub(super) const PLY: i32 = 16;

/// The reduction for each whole unit by which a move's policy logit is below the best move's.
const LMR_PER_LOGIT: i32 = 13;
/// Reductions grow with depth, and are doubled at this one.
const LMR_DOUBLING_DEPTH: i32 = 22 * PLY;
/// The most that the history heuristic adds to a move's policy logit, or takes from it.
const MAX_HISTORY: Score = 330;
/// Each result moves a history value toward its limit, by the result's depth over this and by at most a half.
const HISTORY_DEPTH: i32 = 16 * PLY;

/// The reduction for a move that has `earlier` moves before it, and a logit `policy_gap` below the highest.
pub(super) fn late_move_reduction<B: SearchBoard>(policy_gap: Score, earlier: u32, depth: i32) -> i32 {
    let base = LMR_PER_LOGIT * policy_gap / SCORE_SCALE + B::LMR_PER_RANK * (earlier + 1).ilog2() as i32;
    base + base * depth.max(0) / LMR_DOUBLING_DEPTH
}

pub(super) struct PickedMove {
    pub(super) square: Square,
    pub(super) is_first: bool,
    pub(super) reduction: i32,
}

/// Hands out each node's moves: first the transposition table's, then the rest by policy plus history.
pub(super) struct MovePicker {
    /// A stack of the untried moves of every node on the search's path, each packed with its logit.
    ranked: Vec<i32>,
    /// The history heuristic, by the parity of the ply and the square: how well a move has done in this
    /// search.
    history: [[Score; SQUARES]; 2],
}

impl Default for MovePicker {
    fn default() -> Self {
        Self { ranked: Vec::new(), history: [[0; SQUARES]; 2] }
    }
}

/// One node's progress through its moves.
pub(super) struct NodeMoves {
    start: usize,
    tt_move: Option<Square>,
    /// These are ranked only if the transposition table's move causes no cutoff.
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

    pub(super) fn next<B: SearchBoard>(
        &mut self,
        list: &mut NodeMoves,
        board: &mut B,
        depth: i32,
    ) -> Option<PickedMove> {
        let earlier = list.tried;
        list.tried += 1;
        if let (0, Some(square)) = (earlier, list.tt_move) {
            return Some(PickedMove { square, is_first: true, reduction: 0 });
        }
        if !list.unranked.is_empty() {
            let history = &self.history[board.plies() % 2];
            let (mut highest, skipped, ranked) =
                (Score::MIN, list.tt_move.unwrap_or(Square::MAX), &mut self.ranked);
            board.policy(std::mem::take(&mut list.unranked), |square, logit| {
                let logit = logit + history[usize::from(square)];
                highest = highest.max(logit);
                if square != skipped {
                    ranked.push(with_rank(square, logit));
                }
            });
            list.highest = highest;
        }
        // Few moves are ever tried, so finding each beats sorting them all.
        let rest = &self.ranked[list.start..];
        let entry = rest.iter().copied().max()?;
        self.ranked.swap_remove(list.start + rest.iter().position(|&other| other == entry)?);
        let (square, logit) = square_and_rank(entry);
        let reduction = late_move_reduction::<B>(list.highest - logit, earlier, depth);
        Some(PickedMove { square, is_first: earlier == 0, reduction })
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
