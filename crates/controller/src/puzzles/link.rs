//! A link to a day's puzzle.

use tictactoe_daily::{Day, DayError};

use crate::common::{Location, fragment_value};

const PREFIX: &str = "daily=";

/// Why a link to a puzzle cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleLinkFault {
    /// Its date cannot be read.
    Date(DayError),
    /// It is for a day after tomorrow.
    NotOutYet(Day),
}

pub(crate) fn location(day: Day) -> Location {
    Location::Named(format!("{PREFIX}{day}"))
}

/// `None` if `text` has no such link in it.
pub(crate) fn find_link(text: &str) -> Option<Result<Day, PuzzleLinkFault>> {
    let date = fragment_value(PREFIX, text, |c| c.is_ascii_digit() || "-/.–".contains(c))?;
    Some(date.trim_end_matches('.').parse().map_err(PuzzleLinkFault::Date))
}
