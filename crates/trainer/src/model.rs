//! The engine's network in floating point, and the gradient of its losses.

use std::array::from_fn;

use tictactoe_engine::training::HIDDEN;

use crate::math::{BLOCK, Block, add, dot, sigmoid};
use crate::sample::Sample;
use crate::weights::Parameters;

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.1;
/// An L1 penalty on accumulators. It keeps the many cells far from the play near zero, as their sum would
/// swamp the rest.
const L1_PENALTY: f32 = 2e-5;
/// How much of its gradient a hidden unit gets while it is off.
const LEAK: f32 = 0.02;

/// Summed over samples: the squared error of the value, and the cross-entropy of the policy.
#[derive(Clone, Copy, Default)]
pub(crate) struct Losses {
    pub(crate) value: f64,
    pub(crate) policy: f64,
    pub(crate) samples: u32,
}

/// Weights as the engine will round them. `rows` has each feature twice: for the mover, then for the other side.
pub(crate) struct Model {
    pub(crate) weights: Parameters,
    pub(crate) gradient: Parameters,
    pub(crate) losses: Losses,
    /// The clipped accumulators, site by site.
    accumulator: Vec<Block>,
    accumulator_gradient: Vec<Block>,
}

impl Model {
    pub(crate) fn new(weights: Parameters) -> Self {
        Self {
            gradient: weights.zeroed(),
            weights,
            losses: Losses::default(),
            accumulator: Vec::new(),
            accumulator_gradient: Vec::new(),
        }
    }

    /// Adds the sample's gradient, and returns the log-odds that the network gave the mover.
    pub(crate) fn backpropagate(&mut self, sample: &Sample) -> f32 {
        let width = self.weights.bias.len();
        let sites = || sample.input.features.chunks(sample.input.per_site.max(1));
        let mut pooled = vec![[0.0; BLOCK]; width];
        self.accumulator.clear();
        for features in sites() {
            for (block, pooled) in pooled.iter_mut().enumerate() {
                let rows =
                    features.iter().map(|&feature| &self.weights.rows[usize::from(feature) * width + block]);
                let sum = rows.fold(self.weights.bias[block], |sum, row| from_fn(|n| sum[n] + row[n]));
                let accumulator = sum.map(|sum| sum.clamp(0.0, 1.0));
                *pooled = from_fn(|n| pooled[n] + accumulator[n]);
                self.accumulator.push(accumulator);
            }
        }

        let (log_odds, accumulator_gradient) = self.value_head(&pooled, sample.value_target);
        self.accumulator_gradient.clear();
        sites().for_each(|_| self.accumulator_gradient.extend_from_slice(&accumulator_gradient));
        self.policy_head(sample);

        for (site, features) in sites().enumerate() {
            for block in 0..width {
                let (accumulator, accumulator_gradient) = (
                    &self.accumulator[site * width + block],
                    &self.accumulator_gradient[site * width + block],
                );
                let passed: Block = from_fn(|n| {
                    if accumulator[n] > 0.0 && accumulator[n] < 1.0 { accumulator_gradient[n] } else { 0.0 }
                });
                self.gradient.bias[block] = from_fn(|n| self.gradient.bias[block][n] + passed[n]);
                for &feature in features {
                    let row = &mut self.gradient.rows[usize::from(feature) * width + block];
                    *row = from_fn(|n| row[n] + passed[n]);
                }
            }
        }
        self.losses.samples += 1;
        log_odds
    }

    /// The log-odds, and the gradient for `pooled`.
    fn value_head(&mut self, pooled: &[Block], target: f32) -> (f32, Vec<Block>) {
        let Self { weights, gradient, losses, .. } = self;
        let unit = |index: usize| index * pooled.len()..(index + 1) * pooled.len();
        let hidden: [f32; HIDDEN] =
            from_fn(|n| (dot(pooled, &weights.hidden[unit(n)]) + weights.hidden_bias[n]).max(0.0));
        let log_odds = weights.output_bias + (0..HIDDEN).map(|n| hidden[n] * weights.output[n]).sum::<f32>();
        let share = sigmoid(log_odds).clamp(1e-6, 1.0 - 1e-6);
        losses.value += f64::from((share - target) * (share - target));

        let (error, mut accumulator_gradient) = (share - target, vec![[L1_PENALTY; BLOCK]; pooled.len()]);
        gradient.output_bias += error;
        for (n, hidden) in hidden.into_iter().enumerate() {
            let passed = error * weights.output[n];
            // A unit that is off still gets gradient that would turn it on, or one bad step could kill it for
            // good.
            let passed = if hidden > 0.0 { passed } else { LEAK * passed.min(0.0) };
            gradient.output[n] += error * hidden;
            gradient.hidden_bias[n] += passed;
            add(&mut gradient.hidden[unit(n)], passed, pooled);
            add(&mut accumulator_gradient, passed, &weights.hidden[unit(n)]);
        }
        (log_odds, accumulator_gradient)
    }

    fn policy_head(&mut self, sample: &Sample) {
        if sample.policy_target.is_empty() {
            return;
        }
        let moves = &sample.input.moves;
        let width = self.weights.bias.len();
        let span = |index: u16| usize::from(index) * width..(usize::from(index) + 1) * width;
        let logits: Vec<f32> = moves
            .iter()
            .map(|policy_move| {
                dot(
                    &self.accumulator[span(policy_move.site)],
                    &self.weights.policy[span(policy_move.head.into())],
                )
            })
            .collect();
        let highest = logits.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = logits.iter().map(|logit| libm::expf(logit - highest)).collect();
        let total: f32 = odds.iter().sum();
        let weight: f32 = sample.policy_target.iter().map(|&(_, weight)| weight).sum();
        let mut deltas: Vec<f32> = odds.iter().map(|odds| odds / total).collect();
        for &(index, part) in &sample.policy_target {
            deltas[index] -= part / weight;
            self.losses.policy += f64::from(part / weight * (libm::logf(total) + highest - logits[index]));
        }
        for (policy_move, error) in moves.iter().zip(deltas) {
            let error = POLICY_LOSS_WEIGHT * error;
            add(
                &mut self.gradient.policy[span(policy_move.head.into())],
                error,
                &self.accumulator[span(policy_move.site)],
            );
            add(
                &mut self.accumulator_gradient[span(policy_move.site)],
                error,
                &self.weights.policy[span(policy_move.head.into())],
            );
        }
    }
}
