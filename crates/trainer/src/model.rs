//! The engine's network in floating point, and the gradient of its errors.

use std::array::from_fn;

use tictactoe_engine::training::HIDDEN;

use crate::lesson::Lesson;
use crate::weights::Parts;

/// How much ranking moves counts, beside judging the position.
const URGE_IMPORTANCE: f32 = 0.1;
/// Keeps the many cells far from the play quiet, as their sum would swamp the rest.
const ACTIVITY_COST: f32 = 2e-5;
/// How much of its gradient a hidden unit gets while it is off.
const LEAK: f32 = 0.02;

/// Channels go in blocks of a fixed size, so that the compiler can make each loop a few vector operations.
pub(crate) const BLOCK: usize = 32;
pub(crate) type Block = [f32; BLOCK];

pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

fn add(sum: &mut [Block], factor: f32, other: &[Block]) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum = from_fn(|n| sum[n] + factor * other[n]);
    }
}

fn dot(a: &[Block], b: &[Block]) -> f32 {
    let lanes = a.iter().zip(b).fold([0.0; BLOCK], |sum: Block, (a, b)| from_fn(|n| sum[n] + a[n] * b[n]));
    let quarters: [f32; 8] = from_fn(|n| (lanes[n] + lanes[n + 8]) + (lanes[n + 16] + lanes[n + 24]));
    quarters.iter().sum()
}

/// Summed over lessons: the squared error in the share, and the cross-entropy of the best move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Errors {
    pub(crate) share: f64,
    pub(crate) urge: f64,
    pub(crate) lessons: u32,
}

/// Weights as the engine will round them. `rows` has each feature twice: for the mover, then for the other side.
pub(crate) struct Model {
    pub(crate) weights: Parts,
    pub(crate) gradient: Parts,
    pub(crate) errors: Errors,
    /// Site by site.
    activity: Vec<Block>,
    blame: Vec<Block>,
}

impl Model {
    pub(crate) fn new(weights: Parts) -> Self {
        Self {
            gradient: weights.zeroed(),
            weights,
            errors: Errors::default(),
            activity: Vec::new(),
            blame: Vec::new(),
        }
    }

    /// Adds the lesson's gradient, and returns the log-odds that the network gave the mover.
    pub(crate) fn study(&mut self, lesson: &Lesson) -> f32 {
        let width = self.weights.bias.len();
        let sites = || lesson.sight.features.chunks(lesson.sight.per_site.max(1));
        let mut pooled = vec![[0.0; BLOCK]; width];
        self.activity.clear();
        for features in sites() {
            for (block, pooled) in pooled.iter_mut().enumerate() {
                let rows =
                    features.iter().map(|&feature| &self.weights.rows[usize::from(feature) * width + block]);
                let sum = rows.fold(self.weights.bias[block], |sum, row| from_fn(|n| sum[n] + row[n]));
                let activity = sum.map(|sum| sum.clamp(0.0, 1.0));
                *pooled = from_fn(|n| pooled[n] + activity[n]);
                self.activity.push(activity);
            }
        }

        let (log_odds, blame) = self.judge(&pooled, lesson.share);
        self.blame.clear();
        sites().for_each(|_| self.blame.extend_from_slice(&blame));
        self.rank(lesson);

        for (site, features) in sites().enumerate() {
            for block in 0..width {
                let (activity, blame) =
                    (&self.activity[site * width + block], &self.blame[site * width + block]);
                let passed: Block =
                    from_fn(|n| if activity[n] > 0.0 && activity[n] < 1.0 { blame[n] } else { 0.0 });
                self.gradient.bias[block] = from_fn(|n| self.gradient.bias[block][n] + passed[n]);
                for &feature in features {
                    let row = &mut self.gradient.rows[usize::from(feature) * width + block];
                    *row = from_fn(|n| row[n] + passed[n]);
                }
            }
        }
        self.errors.lessons += 1;
        log_odds
    }

    /// The log-odds, and the gradient for `pooled`.
    fn judge(&mut self, pooled: &[Block], target: f32) -> (f32, Vec<Block>) {
        let Self { weights, gradient, errors, .. } = self;
        let unit = |index: usize| index * pooled.len()..(index + 1) * pooled.len();
        let hidden: [f32; HIDDEN] =
            from_fn(|n| (dot(pooled, &weights.hidden[unit(n)]) + weights.hidden_bias[n]).max(0.0));
        let log_odds = weights.output_bias + (0..HIDDEN).map(|n| hidden[n] * weights.output[n]).sum::<f32>();
        let share = sigmoid(log_odds).clamp(1e-6, 1.0 - 1e-6);
        errors.share += f64::from((share - target) * (share - target));

        let (error, mut blame) = (share - target, vec![[ACTIVITY_COST; BLOCK]; pooled.len()]);
        gradient.output_bias += error;
        for (n, hidden) in hidden.into_iter().enumerate() {
            let passed = error * weights.output[n];
            // A unit that is off may still be drawn on, or one bad step would lose it for good.
            let passed = if hidden > 0.0 { passed } else { LEAK * passed.min(0.0) };
            gradient.output[n] += error * hidden;
            gradient.hidden_bias[n] += passed;
            add(&mut gradient.hidden[unit(n)], passed, pooled);
            add(&mut blame, passed, &weights.hidden[unit(n)]);
        }
        (log_odds, blame)
    }

    fn rank(&mut self, lesson: &Lesson) {
        if lesson.liked.is_empty() {
            return;
        }
        let choices = &lesson.sight.choices;
        let width = self.weights.bias.len();
        let span = |index: u8| usize::from(index) * width..(usize::from(index) + 1) * width;
        let urges: Vec<f32> = choices
            .iter()
            .map(|choice| dot(&self.activity[span(choice.site)], &self.weights.urges[span(choice.urge)]))
            .collect();
        let highest = urges.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = urges.iter().map(|urge| libm::expf(urge - highest)).collect();
        let total: f32 = odds.iter().sum();
        let liking: f32 = lesson.liked.iter().map(|&(_, liking)| liking).sum();
        let mut errors: Vec<f32> = odds.iter().map(|odds| odds / total).collect();
        for &(index, part) in &lesson.liked {
            errors[index] -= part / liking;
            self.errors.urge += f64::from(part / liking * (libm::logf(total) + highest - urges[index]));
        }
        for (choice, error) in choices.iter().zip(errors) {
            let error = URGE_IMPORTANCE * error;
            add(&mut self.gradient.urges[span(choice.urge)], error, &self.activity[span(choice.site)]);
            add(&mut self.blame[span(choice.site)], error, &self.weights.urges[span(choice.urge)]);
        }
    }
}
