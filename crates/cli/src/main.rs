//! The `tictactoe` command: a dialogue for players, and commands for scripts.

mod arguments;
mod commands;
mod console;
mod dialogue;
mod drawing;
mod glyph;
mod input;
mod instructions;
mod json;
mod lines;
mod orders;
mod puzzle;
mod referee;
mod report;
mod review;
mod scene;
mod seating;
mod thinking;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::arguments::{Arguments, Command};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let (input, output) = (&mut io::stdin().lock(), &mut anstream::stdout().lock());
    let result = match arguments.command {
        Some(Command::Query(query)) => commands::run(&query, input, output),
        Some(Command::Match(options)) => referee::run(*options, output),
        Some(Command::Puzzle(options)) => puzzle::run(&options, input, output).map(|()| ExitCode::SUCCESS),
        None => dialogue::run(&arguments.play, input, output).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| match error.kind() {
        // Whoever was reading has seen enough.
        ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        _ => fail(&error),
    })
}

/// Reports on standard error. Unlike `eprintln!`, it does not panic if that is closed too.
fn fail(error: &dyn std::error::Error) -> ExitCode {
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}
