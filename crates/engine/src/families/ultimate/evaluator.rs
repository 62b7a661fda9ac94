//! Ultimate's network, updated from the features that differ from those of the last position evaluated.
//!
//! ```text
//! the features ─ a row each, summed and clipped ─▶ accumulator ─▶ hidden layers ─▶ the mover's score
//!                                                       └─ dot product with a move's weights ─▶ policy logit
//! ```

use std::array::from_fn;

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i16x16, i32x8};

use super::board::{Move, UltimateBoard};
use super::features::{BoardFeatures, FEATURES, Features};
use crate::nnue::layers::{ValueHead, policy_logit};
use crate::nnue::weights::{LANES, WeightsReader};
use crate::score::Score;

/// The length of a row, in vectors.
pub(super) const ROW: usize = 16;
/// How many bits a row's weights have after the binary point.
pub(super) const ROW_BITS: u32 = 7;
/// The size of the first hidden layer, in vectors.
pub(super) const HIDDEN: usize = 2;
pub(super) const MOVES: usize = 81;
/// How many numbers the weights file has.
pub(crate) const WEIGHTS_COUNT: usize =
    ValueHead::<HIDDEN>::size(ROW * LANES) + (MOVES + FEATURES) * ROW * LANES;

/// As many vectors as fit the processor's registers while rows are added to them.
const TILE: usize = 4;

type Row = [i16x16; ROW];

pub(super) struct Evaluator {
    value: ValueHead<HIDDEN>,
    policy: Vec<Row>,
    /// By feature and side.
    rows: Vec<[Row; 2]>,
    features: [Features; 2],
    /// The sum of the rows of `features`.
    sum: Row,
    /// That sum clipped, with the mover's channels first.
    accumulator: Row,
}

impl Evaluator {
    pub(super) fn new(weights: &[u8]) -> Self {
        let file = &mut WeightsReader::new(weights);
        let row = |mut file: WeightsReader<'_>, side| from_fn(|_| i16x16::from_array(file.vector(side)));
        let value = ValueHead::read(file, ROW * LANES, ROW_BITS);
        let policy = (0..MOVES).map(|_| row(file.take(ROW * LANES), 0)).collect();
        let rows = (0..FEATURES).map(|_| file.take(ROW * LANES)).map(|file| [row(file, 0), row(file, 1)]);
        let (sum, accumulator) = ([i16x16::ZERO; ROW], [i16x16::ZERO; ROW]);
        Self { value, policy, rows: rows.collect(), features: Default::default(), sum, accumulator }
    }

    #[inline(always)]
    pub(super) fn update(&mut self, board: &UltimateBoard, boards: &BoardFeatures) -> &Self {
        let new = [boards.features(board, 0), boards.features(board, 1)];
        let (mut added, mut removed) = (RowList::default(), RowList::default());
        for (side, (old, new)) in self.features.iter().zip(&new).enumerate() {
            new.for_each_not_in(old, |feature| added.push(feature, side));
            old.for_each_not_in(new, |feature| removed.push(feature, side));
        }
        self.features = new;
        let rows = self.rows.as_flattened();
        for (tile, sums) in self.sum.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut tiled = *sums;
            for row in added.iter().filter_map(|index| rows.get(index)) {
                tiled = from_fn(|n| tiled[n] + row[tile * TILE + n]);
            }
            for row in removed.iter().filter_map(|index| rows.get(index)) {
                tiled = from_fn(|n| tiled[n] - row[tile * TILE + n]);
            }
            *sums = tiled;
        }
        let halves = cast_slice::<_, [i16x8; 2]>(&self.sum);
        for (clipped, halves) in self.accumulator.iter_mut().zip(halves) {
            let ordered: i16x16 = cast([halves[board.mover & 1], halves[!board.mover & 1]]);
            *clipped = ordered.max(i16x16::ZERO).min(i16x16::splat(1 << ROW_BITS));
        }
        self
    }

    pub(super) fn score(&self) -> Score {
        self.value.score(&self.value.hidden(cast_slice(&self.accumulator)))
    }

    pub(super) fn policy_logit(&self, played: Move) -> Score {
        let weights = self.policy[usize::from(played.number())].iter().zip(&self.accumulator);
        let sum = weights.fold(i32x8::ZERO, |sum, (weights, &vector)| sum + weights.dot(vector));
        policy_logit(sum.reduce_add(), ROW_BITS)
    }
}

/// Indices into both sides' rows. No position has more features than it holds.
struct RowList {
    indices: [u16; 256],
    count: u8,
}

impl Default for RowList {
    fn default() -> Self {
        Self { indices: [0; 256], count: 0 }
    }
}

impl RowList {
    #[inline(always)]
    fn push(&mut self, feature: u16, side: usize) {
        self.indices[usize::from(self.count)] = 2 * feature + side as u16;
        self.count = self.count.wrapping_add(1);
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.count.into()].iter().map(|&index| index.into())
    }
}
