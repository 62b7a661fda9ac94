//! Teaches the engine's networks from its own games. `scripts/train` has the course for each.

mod course;
mod learner;
mod lesson;
mod model;
mod self_play;
mod subject;
#[cfg(test)]
mod tests;
mod weights;

use std::process::ExitCode;

use clap::Parser;

use crate::course::Course;

fn main() -> ExitCode {
    match Course::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
