//! The daily puzzle: which one a date has, and how an attempt at it goes.
//!
//! It has no clock and does no searching: the caller gives the date, and asks the engine for each ruling. This
//! crate is for the project's own front ends, and may change in any release.
#![doc(hidden)]
#![warn(unreachable_pub)]

mod area;
mod attempt;
mod book;
mod day;

pub use area::Area;
pub use attempt::{Attempt, Cost, Miss, Verdict};
pub use book::{Book, BookError, FIRST_DAY, PUBLISHED, Puzzle};
pub use day::{Day, DayError};
use tictactoe_engine::Budget;
use tictactoe_game::{Game, Level, Link, Mark, Series, Side};

/// For a ruling or a hint. Every puzzle needs far less, so this only stops a search of a position that is not a valid puzzle.
pub const SEARCH_LIMIT: Budget<'static> = Budget::nodes(50_000_000);

/// A puzzle's game as a front end draws it: the solver has X and the left seat, and faces the computer.
pub fn seated(game: Game) -> Series {
    Series::from_link(&Link::new(game, Mark::X)).facing(Side::First, Some(Level::Hard))
}
