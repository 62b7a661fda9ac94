//! The engine, tested through its public interface against slow and obvious versions.
#![cfg(test)]

mod big_boards;
mod club_rules;
mod coach;
mod deadlines;
mod deep_minimax;
mod levels;
mod opponents;
mod puzzle_verifier;
mod reports;
mod solver;
mod study;
mod support;
mod ultimate;
mod vanishing;
