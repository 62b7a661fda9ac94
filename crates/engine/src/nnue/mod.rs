//! What the efficiently updatable neural networks (NNUE) share. Each family has its own first layers.
//!
//! All arithmetic is in integers, so every platform gets the same answers.

pub(crate) mod layers;
pub(crate) mod networks;
#[cfg(feature = "unstable-training")]
pub(crate) mod training;
pub(crate) mod weights;
