//! The book of daily puzzles.

mod mine;
mod proof;
mod recipe;
#[cfg(test)]
mod tests;

pub(crate) use self::mine::extend;
pub(crate) use self::proof::{Misses, prove_days};
