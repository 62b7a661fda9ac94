//! The fully connected layers, which turn a position's activations into a score.

use std::array::from_fn;

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i16x16, i32x8};

use super::weights::WeightsReader;
use crate::score::{MAX_EVAL, SCORE_SCALE, Score};

/// These layers' weights and biases have this many bits after the binary point.
pub(crate) const WEIGHT_BITS: u32 = 10;
/// And the hidden layers' outputs have this many.
pub(crate) const HIDDEN_BITS: u32 = 8;
/// Layers are sized in vectors of this many units.
pub(crate) const UNITS: usize = 8;
/// The size of the second hidden layer, in vectors.
pub(crate) const SECOND_HIDDEN: usize = 2;

/// A layer with `V` vectors of outputs.
pub(crate) struct Dense<const V: usize> {
    /// By pair of inputs, as one instruction multiplies and adds a pair for each output.
    weights: Vec<[i16x16; V]>,
    bias: [i32x8; V],
    input_bits: u32,
}

impl<const V: usize> Dense<V> {
    /// How many numbers it takes in a weights file: each output's weights in turn, and then the biases.
    pub(crate) const fn size(inputs: usize) -> usize {
        (inputs + 1) * V * UNITS
    }

    pub(crate) fn read(file: &mut WeightsReader<'_>, inputs: usize, input_bits: u32) -> Self {
        let (weights, bias) = (file.take(inputs * V * UNITS), file.take(V * UNITS));
        let vector = |pair: usize, vector: usize| {
            i16x16::from_array(from_fn(|lane| {
                weights.at((vector * UNITS + lane / 2) * inputs + 2 * pair + lane % 2)
            }))
        };
        Self {
            weights: (0..inputs / 2).map(|pair| from_fn(|index| vector(pair, index))).collect(),
            bias: from_fn(|index| {
                i32x8::from_array(from_fn(|unit| i32::from(bias.at(index * UNITS + unit)) << input_bits))
            }),
            input_bits,
        }
    }

    /// The outputs, with `output_bits` after the binary point.
    #[inline(always)]
    pub(crate) fn apply(&self, inputs: &[i16x8], output_bits: u32) -> [i16x8; V] {
        let mut sums = self.bias;
        for (&pair, weights) in cast_slice::<_, i32>(inputs).iter().zip(&self.weights) {
            let pair: i16x16 = cast(i32x8::splat(pair));
            sums = from_fn(|index| sums[index] + pair.dot(weights[index]));
        }
        let shift = self.input_bits + WEIGHT_BITS - output_bits;
        from_fn(|index| i16x8::from_i32x8_saturate(sums[index] >> shift))
    }

    #[inline(always)]
    fn apply_relu(&self, inputs: &[i16x8]) -> [i16x8; V] {
        let outputs = self.apply(inputs, HIDDEN_BITS);
        from_fn(|index| outputs[index].max(i16x8::ZERO))
    }
}

/// Two hidden layers and one output. The first has `V` vectors of units.
pub(crate) struct ValueHead<const V: usize> {
    first: Dense<V>,
    second: Dense<SECOND_HIDDEN>,
    output: i16x16,
    output_bias: i16,
}

impl<const V: usize> ValueHead<V> {
    pub(crate) const fn size(inputs: usize) -> usize {
        Dense::<V>::size(inputs) + Dense::<SECOND_HIDDEN>::size(V * UNITS) + SECOND_HIDDEN * UNITS + 1
    }

    pub(crate) fn read(file: &mut WeightsReader<'_>, inputs: usize, input_bits: u32) -> Self {
        Self {
            first: Dense::read(file, inputs, input_bits),
            second: Dense::read(file, V * UNITS, HIDDEN_BITS),
            output: i16x16::from_array(file.vector(0)),
            output_bias: file.take(1).at(0),
        }
    }

    /// The first hidden layer.
    #[inline(always)]
    pub(crate) fn hidden(&self, inputs: &[i16x8]) -> [i16x8; V] {
        self.first.apply_relu(inputs)
    }

    pub(crate) fn score(&self, hidden: &[i16x8; V]) -> Score {
        let second: i16x16 = cast(self.second.apply_relu(hidden));
        let sum =
            i64::from(second.dot(self.output).reduce_add()) + (i64::from(self.output_bias) << HIDDEN_BITS);
        let limit = i64::from(MAX_EVAL);
        ((sum * i64::from(SCORE_SCALE)) >> (HIDDEN_BITS + WEIGHT_BITS)).clamp(-limit, limit) as Score
    }
}

/// A policy logit on the scale of a score, from the dot product of weights and activations that have `input_bits`.
pub(crate) const fn policy_logit(dot: i32, input_bits: u32) -> Score {
    dot / ((1 << (input_bits + WEIGHT_BITS)) / SCORE_SCALE)
}
