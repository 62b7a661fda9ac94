//! Play on the Ultimate board.

mod arena;
mod board;
mod expert;
mod features;
mod glance;
mod judge;
#[cfg(feature = "unstable-training")]
pub(crate) mod lessons;
mod playout;
mod prover;

pub(crate) use self::expert::UltimateExpert;
#[cfg(feature = "unstable-training")]
pub(crate) use self::expert::scorer;
pub(crate) use self::glance::quick_moves;
pub use self::playout::bench_random_playouts;
pub(crate) use self::prover::UltimateCountdown;
