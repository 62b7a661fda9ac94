//! Piskvork's `.psq` records, in which Gomocup publishes its games.
//!
//! A line such as `Piskvorky 15x15, 11:11, 0` gives the board. Each move is then a line of its column and
//! its row, both from 1, and its time. The players and the result follow, and are not read.

use crate::cell::count;
use crate::notation::{excerpt, replay_cells};
use crate::{CellError, Game, MAX_TEXT_BYTES, NotationError, Rules, RulesError};

const TITLE: &str = "piskvorky";

/// `None` if the text is no such record.
pub(crate) fn read(text: &str) -> Option<Result<Game, NotationError>> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (title, record) = text.split_at_checked(TITLE.len())?;
    title.eq_ignore_ascii_case(TITLE).then(|| replay(record))
}

fn replay(record: &str) -> Result<Game, NotationError> {
    let mut lines = record.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let rules = board(lines.next().unwrap_or_default())?;
    // After the board, as a long record of a big one should be refused for its board.
    if record.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    let mut lines = Vec::from_iter(lines);
    // Only the end is cut off, so that a damaged line among the moves is reported.
    lines.truncate(lines.iter().rposition(|line| is_meant_as_move(line)).map_or(0, |last| last + 1));
    let cells = lines.into_iter().zip(1..).map(|(line, number)| {
        let text = excerpt(line);
        let Some((column, row)) = place(line) else { return Err(NotationError::RecordLine { number, text }) };
        let from_zero = |number: usize| i32::try_from(number).map_or(-1, |number| number - 1);
        let cause = CellError::OffBoard;
        rules.cell(from_zero(column), from_zero(row)).ok_or(NotationError::Cell { number, text, cause })
    });
    replay_cells(rules, cells)
}

fn board(header: &str) -> Result<Rules, NotationError> {
    let size = header.split(',').next().and_then(|size| size.split_once(['x', 'X']));
    let side = |digits: &str| count(digits.trim()).map(|side| u8::try_from(side).unwrap_or(u8::MAX));
    let (width, height) =
        size.and_then(|(width, height)| side(width).zip(side(height))).ok_or(RulesError::Unreadable)?;
    if width.max(height) > Rules::MAX_SIDE {
        return Err(NotationError::RecordTooBig { width, height });
    }
    // A record whose line breaks were lost would otherwise open as an empty board.
    if header.split(',').count() > 3 {
        return Err(NotationError::RecordLine { number: 1, text: excerpt(header) });
    }
    Ok(Rules::new(width, height, Rules::GOMOKU.in_a_row())?)
}

/// Of the lines after the moves, none has both a number first and three fields.
fn is_meant_as_move(line: &str) -> bool {
    place(line).is_some() || line.starts_with(|c: char| c.is_ascii_digit()) && line.split(',').count() == 3
}

fn place(line: &str) -> Option<(usize, usize)> {
    match Vec::from_iter(line.split(',').map(|field| count(field.trim())))[..] {
        [Some(column), Some(row)] | [Some(column), Some(row), _] => Some((column, row)),
        _ => None,
    }
}
