//! The published puzzles, and which of them a date has.

use tictactoe_engine::puzzle_verifier::Challenge;
use tictactoe_game::{Game, Side};

use crate::Day;

/// The book as it is committed. The page downloads the same file on demand, and so does not use this.
pub const PUBLISHED: &str = include_str!("../puzzles-v1.txt");

/// 2026-12-01, which has the book's first puzzle.
pub const FIRST_DAY: Day = Day::from_number(20_788);

/// X is to move, and wins in so many of its own moves and no fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The date that it was asked for.
    pub day: Day,
    /// The moves that lead to it.
    pub game: Game,
    /// The count, which includes the winning move.
    pub wins_in: u8,
}

impl Puzzle {
    /// `None` unless X is to move. Nothing is proved here.
    pub fn new(day: Day, game: Game, wins_in: u8) -> Option<Self> {
        (game.position().to_move() == Some(Side::First)).then_some(Self { day, game, wins_in })
    }

    /// Its line in a book.
    pub fn line(&self) -> String {
        format!("{} {}\n", self.wins_in, self.game)
    }

    /// Reads a line of a book: the count, a space and the game.
    ///
    /// # Errors
    /// If the line is anything else, or X is not to move.
    pub fn read(day: Day, line: &str) -> Result<Self, BookError> {
        let read = || {
            let (count, game) = line.split_once(' ')?;
            Self::new(day, game.parse().ok()?, count.parse().ok()?)
        };
        read().ok_or(BookError)
    }

    /// What the engine is asked about its first move.
    pub fn challenge(&self) -> Challenge {
        Challenge::new(self.game.clone(), self.wins_in)
    }
}

/// The text is not the whole book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the book of puzzles is damaged")]
#[non_exhaustive]
pub struct BookError;

/// A line for each day from [`FIRST_DAY`] on.
#[derive(Clone, Copy, Debug)]
pub struct Book<'text>(&'text str);

impl<'text> Book<'text> {
    /// Three years in whole weeks, so that a date outside them maps onto one of the same weekday.
    pub const DAYS: i32 = 157 * 7;

    /// Lines are parsed on demand.
    pub const fn new(text: &'text str) -> Self {
        Self(text)
    }

    /// The puzzle for `day`. Dates outside the book wrap around, so every date has one.
    ///
    /// # Errors
    /// If the book lacks that line, or it is no puzzle.
    pub fn puzzle(self, day: Day) -> Result<Puzzle, BookError> {
        // A line that was cut short might still read as a game, so only a book of the full length is trusted.
        let is_whole = self.0.matches('\n').count() == Self::DAYS as usize;
        let line = self.0.lines().nth((day - FIRST_DAY).rem_euclid(Self::DAYS) as usize);
        Puzzle::read(day, line.filter(|_| is_whole).ok_or(BookError)?)
    }
}
