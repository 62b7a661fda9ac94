//! Fitting the weights to lessons, by Adam.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_engine::training::Layout;

use crate::lesson::lessons;
use crate::model::{Errors, Model};
use crate::self_play::Record;
use crate::subject::Subject;
use crate::weights::Parts;

const BATCH: usize = 256;
/// Lessons are big, so only those of this many games are made and shuffled at a time.
const GAMES_AT_ONCE: usize = 1024;
const MOMENTUM: f32 = 0.9;
const STEADINESS: f32 = 0.995;
/// Pulls unused weights to zero, which also helps them to compress.
const DECAY: f32 = 0.02;

/// So many passes over some games, at a rate that falls from `rate` to nothing.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) subject: Subject,
    pub(crate) passes: usize,
    pub(crate) rate: f32,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Learner {
    pub(crate) weights: Parts,
    /// Running means of the gradient and of its square.
    drift: Parts,
    spread: Parts,
}

impl Learner {
    pub(crate) fn new(layout: &Layout, rng: &mut Rng) -> Self {
        let weights = Parts::random(layout, rng);
        Self { drift: weights.zeroed(), spread: weights.zeroed(), weights }
    }

    /// Returns the errors of the last pass.
    pub(crate) fn learn(&mut self, layout: &Layout, records: &[Record], plan: Plan, rng: &mut Rng) -> Errors {
        let Plan { subject, passes, rate } = plan;
        let mut model = Model::new(self.weights.unfolded(layout));
        let mut order: Vec<&Record> = records.iter().collect();
        for pass in 0..passes {
            model.errors = Errors::default();
            shuffle(&mut order, rng);
            let groups = order.len().div_ceil(GAMES_AT_ONCE);
            for (group, records) in order.chunks(GAMES_AT_ONCE).enumerate() {
                let mut lessons: Vec<_> = records
                    .iter()
                    .filter_map(|record| lessons(record, subject.hindsight(), rng))
                    .flatten()
                    .collect();
                shuffle(&mut lessons, rng);
                let batches = lessons.len() / BATCH;
                for (index, batch) in lessons.chunks_exact(BATCH).enumerate() {
                    batch.iter().for_each(|lesson| _ = model.study(lesson));
                    let done = (pass * groups + group) as f32 + index as f32 / batches as f32;
                    let blank = model.gradient.zeroed();
                    let gradient = std::mem::replace(&mut model.gradient, blank).folded(layout);
                    self.step(
                        gradient,
                        subject.paces().map(|pace| pace * rate * (1.0 - done / (passes * groups) as f32)),
                    );
                    model.weights = self.weights.unfolded(layout);
                }
            }
        }
        model.errors
    }

    fn step(&mut self, mut gradient: Parts, rates: [f32; 7]) {
        let means = self.drift.each_mut().into_iter().zip(self.spread.each_mut());
        let parts = self.weights.each_mut().into_iter().zip(gradient.each_mut()).zip(means);
        for (((weights, slopes), (drifts, spreads)), rate) in parts.zip(rates) {
            for ((weight, slope), (drift, spread)) in
                weights.iter_mut().zip(slopes).zip(drifts.iter_mut().zip(spreads))
            {
                // The tiny terms keep the means of an unused weight clear of the slow subnormal numbers.
                *drift += (1.0 - MOMENTUM) * (*slope + 1e-12 - *drift);
                *spread += (1.0 - STEADINESS) * (*slope * *slope + 1e-4 - *spread);
                *weight -= rate * (*drift / spread.sqrt() + DECAY * *weight);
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
