//! The core crate, tested through its public interface.
#![cfg(test)]

mod club_rules;
mod even_opening;
mod imports;
mod levels;
mod notation;
mod pictures;
mod records;
mod resigning;
mod rules;
mod save;
mod series;
mod setups;
mod support;
mod trees;
mod ultimate;
mod vanishing;
