//! Play on the Ultimate board.

mod board;
mod estimate;
mod glance;
mod playout;
mod prover;
mod tree;

pub(crate) use self::glance::{easy_moves, normal_moves, tactic};
pub use self::playout::bench_random_playouts;
pub(crate) use self::prover::prove;
pub(crate) use self::tree::most_promising;
