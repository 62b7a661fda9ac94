//! Mines puzzles from the engine's own games, and proves them and the lessons. It also finds the even openings.

mod daily;
mod flaw;
mod lessons;
mod openings;
mod practice;
mod self_play;
mod symmetry;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use rayon::prelude::*;
use tictactoe_game::{Level, Rules};
use tictactoe_puzzles::{Book, FIRST_DAY, PUBLISHED, PuzzleGame};

use crate::daily::Misses;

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
    /// Adds practice puzzles to a file, until it has enough of each kind. Existing lines are kept
    MinePractice {
        file: PathBuf,
        /// classic, vanishing, 4x4k4, 5x5k4, gomoku or ultimate
        #[arg(long, value_parser = read_game)]
        game: PuzzleGame,
        /// Another board for that game, such as 9x9k5 for a lesson
        #[arg(long)]
        board: Option<Rules>,
        /// The most of each kind
        #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
        most: usize,
        /// The same seed and engine give the same puzzles, on any number of cores
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Lets levels 3, 5 and 8 practise each game, and prints their ratings and how much they solve
    Simulate {
        /// How many puzzles each is given, once its rating has settled
        #[arg(long, default_value_t = 100)]
        puzzles: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Proves every lesson, practice puzzle and daily puzzle afresh
    Prove {
        /// Also find the refutation of every wrong move in a daily puzzle, which takes far longer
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
        Command::Mine { book, days, seed } => daily::extend(&book, days, seed),
        Command::MinePractice { file, game, board, most, seed } => {
            practice::extend(&file, game, board.unwrap_or(game.rules()), most, seed)
        }
        Command::Simulate { puzzles, seed } => print_simulations(puzzles, seed),
        Command::Openings { count, seed } => openings::print_book(count, seed),
        Command::Prove { refute } => {
            println!("Proved the lessons' {} exercises.", lessons::prove_all()?);
            for game in PuzzleGame::ALL {
                println!(
                    "Proved {} practice puzzles of {}.",
                    practice::prove_collection(game, &|_| true)?,
                    game.word()
                );
            }
            let misses = if refute { Misses::Refuted } else { Misses::Settled };
            let days: Vec<_> = (0..Book::DAYS).map(|index| FIRST_DAY.after(index)).collect();
            let rulings = daily::prove_days(Book::new(PUBLISHED), &days, misses)?;
            println!(
                "Proved {} daily puzzles, and settled {rulings} moves along their solutions.",
                days.len()
            );
            Ok(())
        }
    }
}

fn print_simulations(puzzles: usize, seed: u64) -> Result<(), Box<dyn Error>> {
    for game in PuzzleGame::ALL {
        let run = |level: Level| {
            let run = practice::simulate(game, level, puzzles, seed).map_err(|error| error.to_string())?;
            Ok(format!("level {} is rated {} and solves {}%", level.number(), run.rating, run.percent_solved))
        };
        let runs: Result<Vec<_>, String> =
            [Level::Three, Level::Five, Level::Eight].into_par_iter().map(run).collect();
        println!("{}: {}", game.word(), runs?.join(", "));
    }
    Ok(())
}

fn read_game(word: &str) -> Result<PuzzleGame, &'static str> {
    word.parse().ok().and_then(PuzzleGame::of).ok_or("that board has no practice puzzles")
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
