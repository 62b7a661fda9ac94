//! The engine, tested through its public interface against slow and obvious versions.
#![cfg(test)]

mod best_lines;
mod big_boards;
mod club_rules;
mod coach;
mod deadlines;
mod deep_minimax;
mod ideas;
mod levels;
mod opponents;
mod puzzle_verifier;
mod reports;
mod setups;
mod solver;
mod study;
mod support;
mod ultimate;
mod vanishing;
