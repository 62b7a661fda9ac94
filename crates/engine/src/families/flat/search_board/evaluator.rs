//! The NNUE evaluation of a flat board, which recomputes only the accumulators of cells that have changed.

use std::mem::{replace, take};

use super::board::PatternBoard;
use crate::families::flat::lines::LineRule;
use crate::nnue::network::{Accumulator, Nnue};
use crate::score::Score;
use crate::util::square::{SQUARES, Square};

pub(super) const VECTORS: usize = 1;
/// Every cell uses the same policy weights.
pub(super) const POLICY_HEADS: usize = 1;
const ROWS: usize = 512;

pub(super) struct Evaluator {
    network: Box<Nnue<VECTORS, ROWS>>,
    accumulators: Box<[Accumulator<VECTORS>; SQUARES]>,
    pooled: Accumulator<VECTORS>,
    /// One for each evaluated position on the search's path.
    updates: Vec<Update>,
    /// What those updates overwrote, as restoring an accumulator is quicker than computing it.
    old_squares: Vec<Square>,
    old_accumulators: Vec<Accumulator<VECTORS>>,
}

struct Update {
    plies: usize,
    changes_before: usize,
    pooled_before: Accumulator<VECTORS>,
}

impl Evaluator {
    pub(super) fn new(line_rule: LineRule, weights: Option<&[u8]>) -> Self {
        let built_in: &[u8] = match line_rule {
            LineRule::Wins | LineRule::Exact | LineRule::Renju => {
                include_bytes!("../../../../weights/lines.bin")
            }
            LineRule::Loses => include_bytes!("../../../../weights/misere.bin"),
        };
        Self {
            network: Nnue::read(weights.unwrap_or(built_in), POLICY_HEADS),
            accumulators: Box::new([Accumulator::NONE; SQUARES]),
            pooled: Accumulator::NONE,
            updates: Vec::new(),
            old_squares: Vec::new(),
            old_accumulators: Vec::new(),
        }
    }

    /// Undoes every update, for a board that has been set to a new position.
    pub(super) fn reset(&mut self) {
        self.rewind(0);
    }

    /// Brings the accumulators up to date with `board`.
    pub(super) fn update(&mut self, board: &mut PatternBoard) -> Evaluation<'_> {
        self.rewind(board.take_fewest_plies() + 1);
        let dirty = take(&mut board.state.dirty);
        if !dirty.is_empty() {
            let mut pooled = self.pooled;
            self.updates.push(Update {
                plies: board.plies(),
                changes_before: self.old_squares.len(),
                pooled_before: pooled,
            });
            for square in dirty.iter() {
                let mut accumulator = Accumulator::NONE;
                if board.state.empty.contains(square) {
                    accumulator = self
                        .network
                        .sum_of([&board.features(square, 0), &board.features(square, 1)])
                        .clipped();
                }
                let old = replace(&mut self.accumulators[usize::from(square)], accumulator);
                pooled.replace_part(&old, &accumulator);
                self.old_squares.push(square);
                self.old_accumulators.push(old);
            }
            self.pooled = pooled;
        }
        Evaluation { evaluator: self, mover: board.state.mover }
    }

    /// Undoes the updates made at `plies` or deeper.
    fn rewind(&mut self, plies: usize) {
        while let Some(update) = self.updates.pop_if(|update| update.plies >= plies) {
            let from = update.changes_before;
            for (&square, old) in self.old_squares[from..].iter().zip(&self.old_accumulators[from..]) {
                self.accumulators[usize::from(square)] = *old;
            }
            self.old_squares.truncate(from);
            self.old_accumulators.truncate(from);
            self.pooled = update.pooled_before;
        }
    }
}

pub(super) struct Evaluation<'a> {
    evaluator: &'a Evaluator,
    mover: usize,
}

impl Evaluation<'_> {
    pub(super) fn score(&self) -> Score {
        self.evaluator.network.evaluate(&self.evaluator.pooled, self.mover)
    }

    #[inline(always)]
    pub(super) fn policy_logit(&self, square: Square) -> Score {
        self.evaluator.network.policy_logit(&self.evaluator.accumulators[usize::from(square)], self.mover, 0)
    }
}
