//! The `tictactoe` binary, run as a user or a script would run it.
#![cfg(test)]

mod bad_input;
mod brain;
mod commands;
#[cfg(unix)]
mod gomocup;
#[cfg(unix)]
mod match_endings;
mod puzzle;
mod records;
mod referee;
mod study;
mod transcripts;

use assert_cmd::cargo::cargo_bin_cmd;

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let output =
        cargo_bin_cmd!("tictactoe").args(arguments.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}
