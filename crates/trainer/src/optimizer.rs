//! Fits the weights to samples with Adam and decoupled weight decay.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_engine::training::Layout;

use crate::model::{Losses, Model};
use crate::network_kind::NetworkKind;
use crate::sample::samples;
use crate::self_play::Record;
use crate::weights::Parameters;

const BATCH: usize = 256;
/// Samples are big, so only those of this many games are built and shuffled at a time.
const GAMES_AT_ONCE: usize = 1024;
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Pulls unused weights to zero, which also helps them to compress.
const WEIGHT_DECAY: f32 = 0.02;

/// A number of passes over the games, with a learning rate that falls linearly from `rate` to zero.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) network: NetworkKind,
    pub(crate) passes: usize,
    pub(crate) rate: f32,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Optimizer {
    pub(crate) weights: Parameters,
    /// Running means of the gradient and of its square.
    first_moment: Parameters,
    second_moment: Parameters,
}

impl Optimizer {
    pub(crate) fn new(layout: &Layout, rng: &mut Rng) -> Self {
        let weights = Parameters::random(layout, rng);
        Self { first_moment: weights.zeroed(), second_moment: weights.zeroed(), weights }
    }

    /// Returns the losses of the last pass.
    pub(crate) fn train(
        &mut self,
        layout: &Layout,
        records: &[Record],
        schedule: Schedule,
        rng: &mut Rng,
    ) -> Losses {
        let Schedule { network, passes, rate } = schedule;
        let mut model = Model::new(self.weights.unfolded(layout));
        let mut order: Vec<&Record> = records.iter().collect();
        for pass in 0..passes {
            model.losses = Losses::default();
            shuffle(&mut order, rng);
            let groups = order.len().div_ceil(GAMES_AT_ONCE);
            for (group, records) in order.chunks(GAMES_AT_ONCE).enumerate() {
                let mut samples: Vec<_> = records
                    .iter()
                    .filter_map(|record| samples(record, network.td_lambda(), rng))
                    .flatten()
                    .collect();
                shuffle(&mut samples, rng);
                let batches = samples.len() / BATCH;
                for (index, batch) in samples.chunks_exact(BATCH).enumerate() {
                    batch.iter().for_each(|sample| _ = model.backpropagate(sample));
                    let done = (pass * groups + group) as f32 + index as f32 / batches as f32;
                    let blank = model.gradient.zeroed();
                    let gradient = std::mem::replace(&mut model.gradient, blank).folded(layout);
                    self.step(
                        gradient,
                        network
                            .rate_scales()
                            .map(|scale| scale * rate * (1.0 - done / (passes * groups) as f32)),
                    );
                    model.weights = self.weights.unfolded(layout);
                }
            }
        }
        model.losses
    }

    fn step(&mut self, mut gradient: Parameters, rates: [f32; 7]) {
        let means = self.first_moment.each_mut().into_iter().zip(self.second_moment.each_mut());
        let parts = self.weights.each_mut().into_iter().zip(gradient.each_mut()).zip(means);
        for (((weights, slopes), (first_moments, second_moments)), rate) in parts.zip(rates) {
            for ((weight, slope), (first_moment, second_moment)) in
                weights.iter_mut().zip(slopes).zip(first_moments.iter_mut().zip(second_moments))
            {
                // The tiny terms keep the means of an unused weight clear of the slow subnormal numbers.
                *first_moment += (1.0 - BETA_1) * (*slope + 1e-12 - *first_moment);
                *second_moment += (1.0 - BETA_2) * (*slope * *slope + 1e-4 - *second_moment);
                *weight -= rate * (*first_moment / second_moment.sqrt() + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// `Rng::shuffle` draws `usize`s, which differ between targets.
fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
