//! The daily puzzles, the practice puzzles and the lessons: which one to set, and how an attempt at it goes.
//!
//! It has no clock and does no searching: the caller gives the time, and asks the engine for each ruling. This
//! crate is for the project's own front ends, and may change in any release.

#![doc(hidden)]
#![warn(unreachable_pub)]

mod area;
mod attempt;
mod book;
mod day;
mod game;
mod lesson;
pub mod practice;
mod puzzle;

pub use area::Area;
pub use attempt::{Attempt, Cost, Miss, Verdict};
pub use book::{Book, FIRST_DAY, PUBLISHED};
pub use day::{Day, DayError};
pub use game::PuzzleGame;
pub use lesson::{Exercise, Lesson};
pub use puzzle::{BookError, Puzzle};
use tictactoe_engine::Budget;

/// For a ruling or a hint. Every puzzle needs far less, so this only stops a search of a position that is not a valid puzzle.
pub const SEARCH_LIMIT: Budget<'static> = Budget::nodes(50_000_000);
