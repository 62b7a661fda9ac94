//! A cell's coordinates and its name.

use std::fmt;
use std::str::FromStr;

use crate::{Rules, normalize_input};

/// A place on a board, written as column letter and row number: `a1` is top left.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

/// Why some text does not name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    /// Neither a letter with a row number nor a cell number.
    #[error("that is not a cell; write one like b2 or 5")]
    Unreadable,
    /// Well formed, but beyond the edge.
    #[error("that cell is off the board")]
    OffBoard,
}

impl Cell {
    /// Callers keep both coordinates below [`Rules::MAX_SIDE`].
    pub(crate) const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The letter of the column, from `a` at the left.
    pub const fn column_letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// Reads a name (`b2`) or a number counted row by row from 1 (`5`) on the board of `rules`.
    ///
    /// # Errors
    /// If the text is neither, or the cell is not on that board.
    pub fn read(text: &str, rules: Rules) -> Result<Self, CellError> {
        let text = normalize_input(text);
        let text = text.trim();
        let cell = match count(text) {
            Some(number) => number.checked_sub(1).and_then(|index| rules.cells().nth(index)),
            None => Some(text.parse()?).filter(|&cell| rules.contains(cell)),
        };
        cell.ok_or(CellError::OffBoard)
    }
}

/// Reads plain digits. A number too big to hold is still a number, so it saturates.
pub(crate) fn count(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let mut chars = text.chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic);
        let (letter, number) = letter.zip(count(chars.as_str())).ok_or(CellError::Unreadable)?;
        let column = letter.to_ascii_lowercase() as u8 - b'a';
        match u8::try_from(number) {
            Ok(row @ 1..=Rules::MAX_SIDE) if column < Rules::MAX_SIDE => Ok(Self::new(column, row - 1)),
            _ => Err(CellError::OffBoard),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
