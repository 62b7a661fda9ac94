//! A flat board as the search that estimates sees it: by the shape that a mark would make on each line.

mod board;
mod evaluated;
mod evaluator;
mod geometry;
mod patterns;
mod shape;
mod static_result;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(feature = "unstable-training")]
pub(super) mod training;
mod vcf;

pub(super) use self::evaluated::FlatSearchBoard;
