//! The efficiently updatable neural network (NNUE) that evaluates positions and gives a policy over moves.

pub(crate) mod network;
#[cfg(feature = "unstable-training")]
pub(crate) mod training;
