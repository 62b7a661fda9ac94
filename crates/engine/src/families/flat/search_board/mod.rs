//! The flat board that alpha-beta plays on, which tracks the threat that a mark would make on each cell.

mod board;
mod evaluator;
mod features;
mod geometry;
mod line;
mod network;
mod nnue_board;
mod shape;
mod static_result;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(feature = "unstable-training")]
pub(super) mod training;
mod vcf;

pub(super) use self::nnue_board::{FlatSearchBoard, weights_count};
