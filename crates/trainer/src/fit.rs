//! Fits a model to the positions of many games.

use fastrand::Rng;
use tictactoe_engine::training::Layout;

use crate::model::{Losses, Model};
use crate::network_kind::NetworkKind;
use crate::sample::samples;
use crate::self_play::Record;

const BATCH: usize = 512;
/// Samples are big, so only those of this many games are built and shuffled at a time.
const GAMES_AT_ONCE: usize = 4096;
/// The learning rate rises over this many steps, while Adam learns the size of each weight's gradient.
const WARM_UP_STEPS: f32 = 100.0;

/// A number of passes over the games, with a learning rate that falls linearly from `rate` to zero.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) network: NetworkKind,
    pub(crate) passes: usize,
    pub(crate) rate: f32,
}

/// Returns the losses of the last pass.
pub(crate) fn fit(
    model: &mut Model,
    layout: &Layout,
    records: &[Record],
    Schedule { network, passes, rate }: Schedule,
    rng: &mut Rng,
) -> Losses {
    let (mut losses, mut steps) = (Losses::default(), 0.0);
    let mut order: Vec<&Record> = records.iter().collect();
    let groups = order.len().div_ceil(GAMES_AT_ONCE);
    for pass in 0..passes {
        losses = Losses::default();
        shuffle(&mut order, rng);
        for (group, records) in order.chunks(GAMES_AT_ONCE).enumerate() {
            let samples = records.iter().filter_map(|record| samples(record, network.td_lambda(), rng));
            let mut samples: Vec<_> = samples.flatten().collect();
            shuffle(&mut samples, rng);
            let batches = samples.len().div_ceil(BATCH);
            for (index, batch) in samples.chunks(BATCH).enumerate() {
                batch.iter().for_each(|sample| _ = model.backpropagate(sample, &mut losses));
                let done = ((pass * groups + group) as f32 + index as f32 / batches as f32)
                    / (passes * groups) as f32;
                steps += 1.0;
                model.step(layout, rate * (1.0 - done) * (steps / WARM_UP_STEPS).min(1.0));
            }
        }
    }
    losses
}

/// `Rng::shuffle` draws `usize`s, which differ between targets.
fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
