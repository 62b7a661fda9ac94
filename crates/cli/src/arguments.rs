//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use tictactoe_daily::Day;
use tictactoe_game::{Level, Rules};

use crate::level::read_level;
use crate::player_spec::PlayerSpec;

/// Tic-tac-toe, Gomoku and Ultimate. With no command, plays a game.
#[derive(Parser)]
#[command(name = "tictactoe", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: Play,
}

#[derive(Args)]
pub(crate) struct Play {
    /// Seat the computer as Player 2, at a level from 1 to 10, or easy (2), normal (4) or hard (10)
    #[arg(long, value_name = "LEVEL", value_parser = read_level)]
    pub(crate) computer: Option<Level>,
    /// The board: classic, vanishing, gomoku, ultimate, or a size such as 5x5k4 or 4x4k4-misere
    #[arg(long, value_name = "RULES", default_value = "classic")]
    pub(crate) board: Rules,
    #[command(flatten)]
    pub(crate) search: SearchOptions,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct SearchOptions {
    /// Make the run repeat, by bounding the search with a count of nodes; --think-ms undoes that
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Milliseconds for Hard or an analysis to search a position of a board that is not solved; a review does about that much work instead [default: 1000]
    #[arg(long, value_name = "N")]
    pub(crate) think_ms: Option<u64>,
}

#[derive(Args)]
pub(crate) struct GameArgs {
    /// A game such as 3x3k3:b2,a1, a file that holds one, or - to read a game a line
    pub(crate) game: String,
    #[command(flatten)]
    pub(crate) search: SearchOptions,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Query(Query),
    /// Referee a match between two levels or programs
    Match(Box<Match>),
    /// Play the daily puzzle
    Puzzle(DailyPuzzle),
}

#[derive(Args)]
pub(crate) struct DailyPuzzle {
    /// Which day's [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub(crate) date: Option<Day>,
    /// Print it as one line of JSON, and do not play
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Query {
    /// Print the cell that the computer plays
    Move {
        #[command(flatten)]
        args: GameArgs,
        /// How well to play: 1 to 10, or easy (2), normal (4) or hard (10)
        #[arg(long, default_value = "hard", value_parser = read_level)]
        level: Level,
    },
    /// Print what is proved of each move, the best moves and the expected line
    Analyze {
        #[command(flatten)]
        args: GameArgs,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the mistakes and the estimated swings, each with a better move
    Review {
        #[command(flatten)]
        args: GameArgs,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub(crate) struct Match {
    /// A level, a command that answers as `tictactoe move -` does, or gomocup:COMMAND for a Gomocup engine
    pub(crate) a: PlayerSpec,
    /// Its opponent, in the same way
    pub(crate) b: PlayerSpec,
    /// The board: classic, vanishing, gomoku, ultimate, or a size such as 5x5k4 or 4x4k4-misere
    #[arg(long, value_name = "RULES", default_value = "classic")]
    pub(crate) board: Rules,
    /// A game a line to start from, each played with both sides; by default they are drawn from the seed
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    pub(crate) openings: Option<PathBuf>,
    /// How many games [default: 100, or twice the openings in FILE]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: Option<u32>,
    /// Decides the openings and the levels' choices; without --think-ms it bounds Hard by a count of nodes
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Milliseconds for a move [default: 100]
    #[arg(long, value_name = "N")]
    pub(crate) think_ms: Option<u64>,
    /// B's milliseconds, if they differ
    #[arg(long, value_name = "N")]
    pub(crate) b_think_ms: Option<u64>,
    /// A program that takes this much longer than its time forfeits the game
    #[arg(long, value_name = "N", default_value_t = 2000)]
    pub(crate) grace_ms: u64,
    /// Print one line of JSON, with every game
    #[arg(long)]
    pub(crate) json: bool,
}
