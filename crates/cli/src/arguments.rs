//! The command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use tictactoe_game::{Level, Rules};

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
    /// Seat the computer as Player 2
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level_parser())]
    pub(crate) computer: Option<Level>,
    /// The board: classic, gomoku, ultimate, or a size such as 5x5k4 or 4x4k4-misere
    #[arg(long, value_name = "RULES", default_value = "classic")]
    pub(crate) board: Rules,
    #[command(flatten)]
    pub(crate) search: Search,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Search {
    /// Make the run repeat, by bounding the search with a count of nodes; --think-ms undoes that
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Milliseconds to search a position of a board that is not solved [default: 1000]
    #[arg(long, value_name = "N")]
    pub(crate) think_ms: Option<u64>,
}

#[derive(Args)]
pub(crate) struct Question {
    /// A game such as 3x3k3:b2,a1, or - to read a game a line
    pub(crate) game: String,
    #[command(flatten)]
    pub(crate) search: Search,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the cell that the computer plays
    Move {
        #[command(flatten)]
        question: Question,
        /// How well to play
        #[arg(long, default_value = "hard", ignore_case = true, value_parser = level_parser())]
        level: Level,
    },
    /// Print the value of every legal move
    Analyze {
        #[command(flatten)]
        question: Question,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the moves that changed the result, each with a better one
    Review {
        #[command(flatten)]
        question: Question,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.word()))
        .try_map(|word| Level::from_word(&word).ok_or("no such level"))
}
