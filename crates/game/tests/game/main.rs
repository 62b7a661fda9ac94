//! The core crate, tested through its public interface.
#![cfg(test)]

mod imports;
mod notation;
mod rules;
mod save;
mod series;
mod support;
mod ultimate;
