//! Trains the engine's networks by self-play. `scripts/train` has the schedule for each.

mod fit;
mod math;
mod model;
mod network_kind;
mod run;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::Parser;

use crate::run::TrainingRun;

fn main() -> ExitCode {
    match TrainingRun::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
