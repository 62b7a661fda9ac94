//! Play on the Ultimate board.

mod arena;
mod board;
mod features;
mod glance;
mod judge;
#[cfg(feature = "unstable-training")]
pub(crate) mod lessons;
mod playout;
mod prover;

pub(crate) use self::arena::UltimateArena;
pub(crate) use self::glance::{absent_moves, easy_moves, normal_moves, tactic};
pub use self::playout::bench_random_playouts;
pub(crate) use self::prover::{Notes, prove};
