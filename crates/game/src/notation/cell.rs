//! Reading a cell's name or number.

use std::str::FromStr;

use super::tokens::parse_digits;
use crate::{Cell, Rules, normalize_input};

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
    /// Reads a name (`b2`) or a number counted row by row from 1 (`5`) on the board of `rules`.
    ///
    /// # Errors
    /// If the text is neither, or the cell is not on that board.
    pub fn read(text: &str, rules: Rules) -> Result<Self, CellError> {
        let text = normalize_input(text);
        let text = text.trim();
        let cell = match parse_digits(text) {
            Some(number) => number.checked_sub(1).and_then(|index| rules.cells().nth(index)),
            None => Some(text.parse()?).filter(|&cell| rules.dimensions().contains(cell)),
        };
        cell.ok_or(CellError::OffBoard)
    }

    /// The names of `cells`, with commas between them.
    pub fn list(cells: &[Self]) -> String {
        Vec::from_iter(cells.iter().map(Self::to_string)).join(",")
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let mut chars = text.chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic);
        let (letter, number) = letter.zip(parse_digits(chars.as_str())).ok_or(CellError::Unreadable)?;
        let column = letter.to_ascii_lowercase() as u8 - b'a';
        match u8::try_from(number) {
            Ok(row @ 1..=Rules::MAX_SIDE) if column < Rules::MAX_SIDE => Ok(Self::new(column, row - 1)),
            _ => Err(CellError::OffBoard),
        }
    }
}
