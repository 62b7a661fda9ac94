//! The network's layers. They use integer arithmetic, so every platform gets the same answers.
//!
//! A *site* is a place that has its own features and accumulator: each empty cell of a flat board, or the
//! whole of an Ultimate grid.
//!
//! ```text
//! a site's features ─ one row each, summed and clipped ─▶ accumulator ─ dot product ─▶ policy logit
//!                                                             │ summed over the sites
//!                                                             ▼
//!                                                        hidden layer ─▶ the mover's score
//! ```
//!
//! An accumulator has one half for each side's perspective. A feature belongs to a side, and the first half
//! of its row is added to that side's half, so both sides share one set of weights.

use std::array::from_fn;

use wide::{i16x16, i32x8};

use crate::score::{MAX_EVAL, SCORE_SCALE, Score};

/// The size of the hidden layer.
pub(crate) const HIDDEN: usize = 16;
/// The integer that stands for 1.0 in a feature's row, and the limit of a clipped accumulator. A sum over 225
/// sites then fits an `i16`.
pub(crate) const ROW_SCALE: i16 = 127;
/// The integer that stands for 1.0 in all other weights.
pub(crate) const WEIGHT_SCALE: i16 = 1024;

/// The first layer's output: a number for each channel of each side, in `V` SIMD vectors a side.
#[derive(Clone, Copy)]
pub(crate) struct Accumulator<const V: usize>([[i16x16; V]; 2]);

impl<const V: usize> Accumulator<V> {
    pub(crate) const NONE: Self = Self([[i16x16::ZERO; V]; 2]);

    #[inline(always)]
    fn combine(&self, other: &Self, with: impl Fn(i16x16, i16x16) -> i16x16) -> Self {
        Self(from_fn(|side| from_fn(|n| with(self.0[side][n], other.0[side][n]))))
    }

    /// Updates a sum of accumulators when one of them changes from `old` to `new`.
    #[inline(always)]
    pub(crate) fn replace_part(&mut self, old: &Self, new: &Self) {
        *self = self.combine(&new.combine(old, |new, old| new - old), |sum, change| sum + change);
    }

    /// The clipped ReLU.
    #[inline(always)]
    pub(crate) fn clipped(&self) -> Self {
        self.combine(&Self::NONE, |sum, zero| sum.max(zero).min(i16x16::splat(ROW_SCALE)))
    }

    /// Adds or subtracts a feature's row, whose first half is for `side`.
    #[inline(always)]
    fn apply_row(&mut self, side: usize, row: &Self, with: impl Fn(i16x16, i16x16) -> i16x16) {
        for (side, row) in [side, side ^ 1].into_iter().zip(&row.0) {
            self.0[side & 1].iter_mut().zip(row).for_each(|(sum, &row)| *sum = with(*sum, row));
        }
    }

    /// The dot product with `weights`, whose first half is for `side`.
    #[inline(always)]
    fn dot(&self, side: usize, weights: &Self) -> i32 {
        let mut sum = i32x8::ZERO;
        for n in 0..V {
            sum += self.0[side & 1][n].dot(weights.0[0][n]) + self.0[!side & 1][n].dot(weights.0[1][n]);
        }
        sum.reduce_add()
    }
}

/// `ROWS` is a power of two that is at least the number of features, so that a mask replaces a bounds check.
pub(crate) struct Nnue<const V: usize, const ROWS: usize> {
    bias: Accumulator<V>,
    hidden: [Accumulator<V>; HIDDEN],
    hidden_bias: [i16; HIDDEN],
    output: [i16; HIDDEN],
    output_bias: i16,
    policy_heads: Vec<Accumulator<V>>,
    rows: [Accumulator<V>; ROWS],
}

impl<const V: usize, const ROWS: usize> Nnue<V, ROWS> {
    /// Reads little-endian 16-bit numbers in the order of the fields. The bias is stored once and used for
    /// both sides. Rows past the end of `bytes` are zero.
    pub(crate) fn read(bytes: &[u8], policy_heads: usize) -> Box<Self> {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let next = &mut || numbers.next().unwrap_or_default();
        let half = |next: &mut dyn FnMut() -> i16| from_fn(|_| i16x16::from_array(from_fn(|_| next())));
        let whole = |next: &mut dyn FnMut() -> i16| Accumulator(from_fn(|_| half(next)));
        Box::new(Self {
            bias: Accumulator([half(next); 2]),
            hidden: from_fn(|_| whole(next)),
            hidden_bias: from_fn(|_| next()),
            output: from_fn(|_| next()),
            output_bias: next(),
            policy_heads: (0..policy_heads).map(|_| whole(next)).collect(),
            rows: from_fn(|_| whole(next)),
        })
    }

    /// The unclipped accumulator of a site at which each side has these features.
    #[inline(always)]
    pub(crate) fn sum_of(&self, features: [&[u16]; 2]) -> Accumulator<V> {
        let mut sum = self.bias;
        for (side, features) in features.into_iter().enumerate() {
            features.iter().for_each(|&feature| self.add(&mut sum, side, feature));
        }
        sum
    }

    #[inline(always)]
    pub(crate) fn add(&self, sum: &mut Accumulator<V>, side: usize, feature: u16) {
        sum.apply_row(side, &self.rows[usize::from(feature) % ROWS], |sum, row| sum + row);
    }

    #[inline(always)]
    pub(crate) fn remove(&self, sum: &mut Accumulator<V>, side: usize, feature: u16) {
        sum.apply_row(side, &self.rows[usize::from(feature) % ROWS], |sum, row| sum - row);
    }

    /// The value head: the score for `mover`, given the sum of all the sites' clipped accumulators.
    pub(crate) fn evaluate(&self, pooled: &Accumulator<V>, mover: usize) -> Score {
        let (row, weight) = (i64::from(ROW_SCALE), i64::from(WEIGHT_SCALE));
        let mut sum = i64::from(self.output_bias) * row * weight;
        for unit in 0..HIDDEN {
            let input = i64::from(pooled.dot(mover, &self.hidden[unit]));
            sum += (input + i64::from(self.hidden_bias[unit]) * row).max(0) * i64::from(self.output[unit]);
        }
        let limit = i64::from(MAX_EVAL);
        (sum * i64::from(SCORE_SCALE) / (row * weight * weight)).clamp(-limit, limit) as Score
    }

    /// The policy logit of a move at `site`, on the scale of a score. `head` picks the move's set of weights.
    #[inline(always)]
    pub(crate) fn policy_logit(&self, site: &Accumulator<V>, mover: usize, head: usize) -> Score {
        const PER_POINT: i32 = ROW_SCALE as i32 * WEIGHT_SCALE as i32 / SCORE_SCALE;
        self.policy_heads.get(head).map_or(0, |weights| site.dot(mover, weights) / PER_POINT)
    }
}
