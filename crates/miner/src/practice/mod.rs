//! The practice puzzles.

mod difficulty;
mod mine;
mod proof;
mod recipe;
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use self::mine::extend;
pub(crate) use self::proof::{ideas_of, prove_collection};
pub(crate) use self::simulation::simulate;
