//! The engine, tested through its public interface against slow and obvious versions.
#![cfg(test)]

mod big_boards;
mod coach;
mod opponents;
mod solver;
mod support;
mod ultimate;
