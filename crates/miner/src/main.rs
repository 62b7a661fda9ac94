//! Mines the daily puzzles from the engine's own games, and proves them. It also finds the even openings.

mod mine;
mod openings;
mod proof;
mod recipe;
mod self_play;
mod symmetry;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tictactoe_daily::{Book, FIRST_DAY, PUBLISHED};

use crate::proof::Misses;

#[derive(Parser)]
enum Command {
    /// Adds a puzzle to a book for each day that it lacks. Existing lines are kept
    Mine {
        book: PathBuf,
        /// How many days the book is to cover
        #[arg(long, default_value_t = Book::DAYS)]
        days: i32,
        /// The same seed and engine give the same puzzles, on any number of cores
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Proves every published puzzle afresh
    Prove {
        /// Also find the refutation of every wrong move, which takes far longer
        #[arg(long)]
        refute: bool,
    },
    /// Prints a book of even openings for each rule of Gomoku
    Openings {
        /// How many for each rule
        #[arg(long, default_value_t = 24)]
        count: usize,
        /// The same seed and engine give the same book
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Mine { book, days, seed } => mine::extend(&book, days, seed),
        Command::Openings { count, seed } => openings::print_book(count, seed),
        Command::Prove { refute } => {
            let misses = if refute { Misses::Refuted } else { Misses::Settled };
            let days: Vec<_> = (0..Book::DAYS).map(|index| FIRST_DAY.after(index)).collect();
            let rulings = proof::prove_days(Book::new(PUBLISHED), &days, misses)?;
            println!("Proved {} puzzles, and settled {rulings} moves along their solutions.", days.len());
            Ok(())
        }
    }
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
