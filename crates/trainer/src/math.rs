//! Arithmetic on blocks of floats.

use std::array::from_fn;

/// Channels go in blocks of a fixed size, so that the compiler can make each loop a few vector operations.
pub(crate) const BLOCK: usize = 32;
pub(crate) type Block = [f32; BLOCK];

pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

pub(crate) fn add(sum: &mut [Block], factor: f32, other: &[Block]) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum = from_fn(|n| sum[n] + factor * other[n]);
    }
}

pub(crate) fn dot(a: &[Block], b: &[Block]) -> f32 {
    let lanes = a.iter().zip(b).fold([0.0; BLOCK], |sum: Block, (a, b)| from_fn(|n| sum[n] + a[n] * b[n]));
    let quarters: [f32; 8] = from_fn(|n| (lanes[n] + lanes[n + 8]) + (lanes[n + 16] + lanes[n + 24]));
    quarters.iter().sum()
}
