//! The core crate, tested through its public interface.
#![cfg(test)]

mod imports;
mod levels;
mod notation;
mod resigning;
mod rules;
mod save;
mod series;
mod support;
mod ultimate;
mod vanishing;
