//! The daily puzzles, and which of them a date has.

use crate::{BookError, Day, Puzzle, PuzzleGame};

/// The book as it is committed. The page downloads the same file on demand, and so does not use this.
pub const PUBLISHED: &str = include_str!("../puzzles-v1.txt");

/// 2026-12-01, which has the book's first puzzle.
pub const FIRST_DAY: Day = Day::from_number(20_788);

/// A line for each day from [`FIRST_DAY`] on. In each, X is to move, and wins in so many moves and no fewer.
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
        line.filter(|_| is_whole).ok_or(BookError)?.parse()
    }

    /// The game of that puzzle, which its weekday decides.
    pub const fn game_on(day: Day) -> PuzzleGame {
        match day.weekday() {
            0 => PuzzleGame::FourByFour,
            1 => PuzzleGame::Vanishing,
            2 => PuzzleGame::FiveByFive,
            5 => PuzzleGame::Ultimate,
            _ => PuzzleGame::Gomoku,
        }
    }
}
