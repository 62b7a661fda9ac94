//! The layers of a flat board's network.
//!
//! ```text
//! a cell's eight features ─ a row each, summed ─▶ its own sums and its messages
//!                                                       │  the messages of its 3×3 block
//!                                                       ▼  raise or lower its sums
//!                     policy logit ◀─ dot product ─ its activations
//!                                          ▲            │  added up over the cells, with the messages
//!                                          │            ▼
//!                                          └──────── hidden layers ─▶ the mover's score
//! ```

use std::array::from_fn;

use wide::bytemuck::cast;
use wide::{i8x16, i16x8, i16x16, i32x4, u8x16};

use super::features::{CellFeatures, FEATURE_SLOTS, FeatureSet};
use crate::nnue::layers::{Dense, HIDDEN_BITS, UNITS, ValueHead, WEIGHT_BITS, policy_logit};
use crate::nnue::weights::{LANES, WeightsReader};
use crate::score::Score;

/// Rows and activations are bytes, with this many bits after the binary point. A row's weights are below 1, so
/// that one side's four rows add up with no overflow.
pub(super) const ROW_BITS: u32 = 5;
/// The sums over all cells are large, so the first hidden layer takes them as having this many bits more.
pub(super) const POOL_BITS: u32 = 3;
/// The size of the first hidden layer, in vectors.
pub(super) const HIDDEN: usize = 4;
/// The length of a row, in vectors: those of the messages, and as many of the cell's own sums.
pub(super) const ROW: usize = 2 * VECTORS;
/// Messages raise the sums in the first vector, and lower those in the second.
const VECTORS: usize = 2;
const POLICY: usize = VECTORS * LANES / UNITS;

/// A number from 0 to 127 for each channel.
pub(super) type Activations = [u8x16; VECTORS];

/// What a cell's features give. The default is that of a cell that has no mark in view.
#[derive(Clone, Copy)]
pub(super) struct FirstLayer {
    pub(super) messages: Activations,
    /// Offset by [`ZERO`], so that a saturating subtraction is a ReLU.
    sums: [u8x16; VECTORS],
}

const ZERO: u8x16 = u8x16::from_array([128; LANES]);

impl Default for FirstLayer {
    fn default() -> Self {
        Self { messages: Activations::default(), sums: [ZERO; VECTORS] }
    }
}

impl FirstLayer {
    /// The second layer, of the middle cell of a 3×3 `block`, which is looked up by row and column.
    #[inline(always)]
    pub(super) fn activations<'a>(block: impl Fn(usize, usize) -> &'a Self) -> Activations {
        let heard = |vector: usize| {
            let cells = (0..9).map(|n| cast::<_, i8x16>(block(n / 3, n % 3).messages[vector]));
            cast::<_, u8x16>(cells.fold(i8x16::ZERO, i8x16::saturating_add))
        };
        let [raised, lowered] = block(1, 1).sums;
        [raised.saturating_add(heard(0)).saturating_sub(ZERO), lowered.saturating_sub(heard(1) + ZERO)]
    }
}

/// The sum of many cells' activations, by vector and side.
#[derive(Clone, Copy, Default)]
pub(super) struct Pool([[i16x8; 2]; VECTORS]);

impl Pool {
    #[inline(always)]
    pub(super) fn replace(&mut self, old: &Activations, new: &Activations) {
        for (sums, (&old, &new)) in self.0.iter_mut().zip(old.iter().zip(new)) {
            let change: [i16x8; 2] = cast(i16x16::from_i8x16(cast(new - old)));
            *sums = [sums[0] + change[0], sums[1] + change[1]];
        }
    }
}

/// The first hidden layer, which feeds both the score and the policy.
pub(super) type Hidden = [i16x8; HIDDEN];

pub(super) struct CellNetwork {
    value: ValueHead<HIDDEN>,
    policy: Dense<POLICY>,
    /// By side and feature.
    rows: Box<[[Row; FEATURE_SLOTS]; 2]>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([i8x16; ROW]);

impl CellNetwork {
    /// How many numbers the weights file has.
    pub(super) const fn size(features: usize) -> usize {
        ValueHead::<HIDDEN>::size(ROW * LANES)
            + Dense::<POLICY>::size(HIDDEN * UNITS)
            + features * ROW * LANES
    }

    /// It keeps only the rows of the two sides' features.
    pub(super) fn read(weights: &[u8], features: &[FeatureSet; 2]) -> Self {
        let file = &mut WeightsReader::new(weights);
        let value = ValueHead::read(file, ROW * LANES, ROW_BITS + POOL_BITS);
        let policy = Dense::read(file, HIDDEN * UNITS, HIDDEN_BITS);
        let mut rows = Box::new([[Row::default(); FEATURE_SLOTS]; 2]);
        for (side, (rows, features)) in rows.iter_mut().zip(features).enumerate() {
            let mut file = *file;
            file.take(features.rows.start * ROW * LANES);
            for row in rows.iter_mut().take(features.rows.len()) {
                row.0 = from_fn(|_| i8x16::from_array(file.vector(side).map(|weight| weight as i8)));
            }
        }
        Self { value, policy, rows }
    }

    #[inline(always)]
    pub(super) fn first_layer(&self, features: [CellFeatures; 2]) -> FirstLayer {
        let sum = |side: usize| {
            let mut sums = [i8x16::ZERO; ROW];
            for feature in features[side].each() {
                let Row(row) = &self.rows[side][usize::from(feature) % FEATURE_SLOTS];
                sums = from_fn(|vector| sums[vector] + row[vector]);
            }
            sums
        };
        let (first, second) = (sum(0), sum(1));
        let offset = |vector: usize| cast::<_, u8x16>(first[vector].saturating_add(second[vector])) + ZERO;
        FirstLayer {
            messages: from_fn(|vector| offset(vector).saturating_sub(ZERO)),
            sums: from_fn(|vector| offset(VECTORS + vector)),
        }
    }

    /// `pools` are those of the messages and of the activations.
    pub(super) fn hidden(&self, pools: &[Pool; 2], mover: usize) -> Hidden {
        let inputs: [i16x8; 2 * ROW] = from_fn(|n| pools[n / ROW].0[n / 2 % VECTORS][(n ^ mover) & 1]);
        self.value.hidden(&inputs)
    }

    pub(super) fn score(&self, hidden: &Hidden) -> Score {
        self.value.score(hidden)
    }

    /// The policy logit of a cell, from its activations. The weights depend on the position.
    #[inline(always)]
    pub(super) fn policy(&self, hidden: &Hidden, mover: usize) -> impl Fn(&Activations) -> Score + use<> {
        let weights = self.policy.apply(hidden, WEIGHT_BITS);
        let weights: [[i16x8; 2]; VECTORS] =
            from_fn(|vector| from_fn(|side| weights[2 * vector + ((side ^ mover) & 1)]));
        move |activations| {
            let sum = activations.iter().zip(&weights).fold(i32x4::ZERO, |sum, (&vector, [low, high])| {
                sum + i16x8::from_u8x16_low(vector).dot(*low) + i16x8::from_u8x16_high(vector).dot(*high)
            });
            policy_logit(sum.reduce_add(), ROW_BITS)
        }
    }
}
