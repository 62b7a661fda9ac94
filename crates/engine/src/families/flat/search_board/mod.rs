//! The flat board that alpha-beta plays on, which tracks the pattern that a mark would make on each line.

mod board;
mod evaluator;
mod geometry;
mod nnue_board;
mod patterns;
mod shape;
mod static_result;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(feature = "unstable-training")]
pub(super) mod training;
mod vcf;

pub(super) use self::nnue_board::FlatSearchBoard;
