//! The NNUE evaluation of Ultimate, updated from the features that differ from the last position evaluated.

use super::board::{Move, UltimateBoard};
use super::features::{BoardFeatures, FEATURES, Features};
use crate::nnue::network::{Accumulator, Nnue};
use crate::score::Score;

pub(super) const VECTORS: usize = 4;
/// Each cell has policy weights of its own.
pub(super) const POLICY_HEADS: usize = 81;
const ROWS: usize = FEATURES.next_power_of_two();

pub(super) struct Evaluator {
    network: Box<Nnue<VECTORS, ROWS>>,
    features: [Features; 2],
    /// The unclipped accumulator for `features`.
    sum: Accumulator<VECTORS>,
}

impl Evaluator {
    pub(super) fn new(weights: Option<&[u8]>) -> Self {
        let network =
            Nnue::read(weights.unwrap_or(include_bytes!("../../../weights/ultimate.bin")), POLICY_HEADS);
        Self { sum: network.sum_of([&[], &[]]), network, features: Default::default() }
    }

    #[inline(always)]
    pub(super) fn update(&mut self, board: &UltimateBoard, boards: &BoardFeatures) -> Evaluation<'_> {
        for side in 0..2 {
            let (old, new) = (&self.features[side], boards.features(board, side));
            new.for_each_not_in(old, |feature| self.network.add(&mut self.sum, side, feature));
            old.for_each_not_in(&new, |feature| self.network.remove(&mut self.sum, side, feature));
            self.features[side] = new;
        }
        Evaluation { network: &self.network, accumulator: self.sum.clipped(), mover: board.mover }
    }
}

pub(super) struct Evaluation<'a> {
    network: &'a Nnue<VECTORS, ROWS>,
    accumulator: Accumulator<VECTORS>,
    mover: usize,
}

impl Evaluation<'_> {
    pub(super) fn score(&self) -> Score {
        self.network.evaluate(&self.accumulator, self.mover)
    }

    pub(super) fn policy_logit(&self, played: Move) -> Score {
        self.network.policy_logit(&self.accumulator, self.mover, played.number().into())
    }
}
