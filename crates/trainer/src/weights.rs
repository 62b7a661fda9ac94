//! The weights in three forms: as they are trained, quantized, and as a weights file.
//!
//! Training is quantization-aware, since on a big board one row's rounding error is added hundreds of times.
//! A feature's row is learned as its difference from its parent's, so that a rare feature starts out
//! sensible.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_engine::training::{HIDDEN, Layout, ROW_SCALE, WEIGHT_SCALE};

use crate::math::{BLOCK, Block};

/// A row of at most this keeps a site's sum within 16 bits.
const LARGEST_ROW: f32 = 2.0;
const LARGEST_WEIGHT: f32 = 8.0;

/// A number for each weight of a network.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Parameters {
    pub(crate) bias: Vec<Block>,
    pub(crate) hidden: Vec<Block>,
    pub(crate) hidden_bias: [f32; HIDDEN],
    pub(crate) output: [f32; HIDDEN],
    pub(crate) output_bias: f32,
    pub(crate) policy: Vec<Block>,
    pub(crate) rows: Vec<Block>,
}

impl Parameters {
    pub(crate) fn random(layout: &Layout, rng: &mut Rng) -> Self {
        let width = 2 * layout.channels / BLOCK;
        let mut noise = |size: f32| (2.0 * rng.f32() - 1.0) * size;
        let mut blocks = |count: usize, size| -> Vec<Block> {
            (0..count * width).map(|_| [0; BLOCK].map(|_| noise(size))).collect()
        };
        let mut rows = Vec::new();
        for (feature, &parent) in layout.parents.iter().enumerate() {
            rows.extend(blocks(1, if feature == usize::from(parent) { 0.06 } else { 0.0 }));
        }
        Self {
            bias: blocks(1, 0.0),
            hidden: blocks(HIDDEN, 0.05),
            policy: blocks(layout.policy_heads, 0.1),
            hidden_bias: [0.1; HIDDEN],
            output: [0; HIDDEN].map(|_| noise(0.3)),
            output_bias: 0.0,
            rows,
        }
    }

    pub(crate) fn zeroed(&self) -> Self {
        let mut zeroed = self.clone();
        zeroed.each_mut().into_iter().for_each(|part| part.fill(0.0));
        zeroed
    }

    /// In the order of a weights file.
    pub(crate) fn each_mut(&mut self) -> [&mut [f32]; 7] {
        let Self { bias, hidden, hidden_bias, output, output_bias, policy, rows } = self;
        let [bias, hidden, policy, rows] =
            [bias, hidden, policy, rows].map(|blocks| blocks.as_flattened_mut());
        [bias, hidden, hidden_bias, output, std::slice::from_mut(output_bias), policy, rows]
    }

    /// Adds each parent's row to its children's, and rounds every weight to the engine's integers.
    fn quantized(&self, layout: &Layout) -> Self {
        let (mut quantized, size) = (self.clone(), 2 * layout.channels);
        let rows = quantized.rows.as_flattened_mut().chunks_mut(size);
        for ((feature, row), &parent) in rows.enumerate().zip(&layout.parents) {
            if feature != usize::from(parent) {
                add_to(row, &self.rows.as_flattened()[usize::from(parent) * size..][..size]);
            }
        }
        for (part, (scale, largest)) in quantized.each_mut().into_iter().zip(SCALES) {
            part.iter_mut().for_each(|weight| {
                *weight = (weight.clamp(-largest, largest) * f32::from(scale)).round_ties_even()
            });
        }
        quantized
    }

    pub(crate) fn to_bytes(&self, layout: &Layout) -> Vec<u8> {
        let mut quantized = self.quantized(layout);
        let mut parts = quantized.each_mut();
        // The two halves of the bias are the same.
        parts[0] = &mut std::mem::take(&mut parts[0])[..layout.channels];
        parts.into_iter().flatten().flat_map(|&mut count| (count as i16).to_le_bytes()).collect()
    }

    /// The weights of a [`Model`](crate::model::Model): quantized, and with each row repeated for the other
    /// side.
    pub(crate) fn unfolded(&self, layout: &Layout) -> Self {
        let mut rounded = self.quantized(layout);
        for (part, (scale, _)) in rounded.each_mut().into_iter().zip(SCALES) {
            part.iter_mut().for_each(|count| *count /= f32::from(scale));
        }
        let mut rows = Vec::with_capacity(2 * rounded.rows.len());
        for row in rounded.rows.chunks(rounded.bias.len()) {
            rows.extend_from_slice(row);
            rows.extend_from_slice(row);
            let other_side = rows.len() - row.len();
            rows[other_side..].as_flattened_mut().rotate_left(layout.channels);
        }
        Self { rows, ..rounded }
    }

    /// Turns the gradient of a [`Model`](crate::model::Model) into that of the trained weights. It reverses
    /// [`unfolded`](Self::unfolded).
    pub(crate) fn folded(mut self, layout: &Layout) -> Self {
        let (half, size) = (layout.channels, 2 * layout.channels);
        let mut rows = vec![[0.0; BLOCK]; self.rows.len() / 2];
        let pairs = self.rows.as_flattened_mut().chunks_mut(2 * size);
        for ((feature, pair), &parent) in pairs.enumerate().zip(&layout.parents) {
            let (movers, others) = pair.split_at_mut(size);
            others.rotate_left(half);
            add_to(movers, others);
            add_to(&mut rows.as_flattened_mut()[feature * size..], movers);
            if feature != usize::from(parent) {
                add_to(&mut rows.as_flattened_mut()[usize::from(parent) * size..], movers);
            }
        }
        let (first, second) = self.bias.as_flattened_mut().split_at_mut(half);
        add_to(first, second);
        second.copy_from_slice(first);
        Self { rows, ..self }
    }
}

/// For each part, the integer that stands for 1.0, and the largest that a weight may be.
const SCALES: [(i16, f32); 7] = {
    let (row, weight) = ((ROW_SCALE, LARGEST_ROW), (WEIGHT_SCALE, LARGEST_WEIGHT));
    [row, weight, weight, weight, weight, weight, row]
};

fn add_to(sums: &mut [f32], others: &[f32]) {
    sums.iter_mut().zip(others).for_each(|(sum, other)| *sum += other);
}
