//! Piskvork's `.psq` records, in which Gomocup publishes its games.
//!
//! A line such as `Piskvorky 15x15, 11:11, 0` gives the board. Each move is then a line of its column and
//! its row, both from 1, and its time. The players follow, and last a line such as `1,Renju` with the league.

use super::cell::CellError;
use super::error::{MAX_TEXT_BYTES, NotationError, excerpt};
use super::tokens::parse_length;
use crate::{Game, Rules, RulesError};

const TITLE: &str = "piskvorky";
/// The leagues whose rule is not five or more in a row.
const OTHER_RULES: [&str; 3] = ["Renju", "Standard", "Caro"];

/// Whether `text` begins with a record. A title or a player may have that word too, but no size after it.
pub(crate) fn is_header(text: &str) -> bool {
    let parts = text.trim_start_matches([' ', '\t', '\u{feff}']).split_at_checked(TITLE.len());
    parts.is_some_and(|(title, rest)| {
        title.eq_ignore_ascii_case(TITLE)
            && rest.trim_start_matches([' ', '\t']).starts_with(|c: char| c.is_ascii_digit())
    })
}

/// The record in `text`, from its header on, if there is one.
pub(crate) fn find(text: &str) -> Result<Option<&str>, NotationError> {
    let line_starts = [0].into_iter().chain(text.match_indices(['\r', '\n']).map(|(end, _)| end + 1));
    let mut records = line_starts.map(|start| &text[start..]).filter(|rest| is_header(rest));
    let record = records.next();
    if records.next().is_some() { Err(NotationError::SeveralGames) } else { Ok(record) }
}

/// The game and, if its last move is illegal and so left out, why.
pub(crate) fn read(record: &str) -> Result<(Game, Option<NotationError>), NotationError> {
    let mut lines = record.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let rules = board(lines.find(|line| is_header(line)).unwrap_or_default())?;
    if let Some(rule) = lines.clone().find_map(other_rule) {
        return Err(NotationError::RecordRule { rule });
    }
    // The board and the rule are checked first, since shortening the record would not fix those.
    if record.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    let mut lines = Vec::from_iter(lines);
    // Only the end is cut off, so that a damaged line among the moves is reported.
    lines.truncate(lines.iter().rposition(|line| is_meant_as_move(line)).map_or(0, |last| last + 1));
    let mut game = Game::new(rules);
    for (number, line) in (1..).zip(&lines) {
        let text = excerpt(line);
        let Some((column, row)) = coordinates(line) else {
            return Err(NotationError::RecordLine { number, text });
        };
        let cell = rules.cell(column.saturating_sub(1), row.saturating_sub(1));
        let played = cell
            .ok_or(NotationError::Cell { number, text, cause: CellError::OffBoard })
            .and_then(|cell| game.play(cell).map_err(|cause| NotationError::Move { number, cell, cause }));
        match played {
            Err(error) if number == lines.len() => return Ok((game, Some(error))),
            played => played?,
        }
    }
    Ok((game, None))
}

fn board(header: &str) -> Result<Rules, NotationError> {
    let fields = header.trim_start_matches(|c: char| !c.is_ascii_digit());
    let size = fields.split(',').next().and_then(|size| size.split_once(['x', 'X']));
    let (width, height) = size
        .and_then(|(width, height)| parse_length(width).zip(parse_length(height)))
        .ok_or(RulesError::Unreadable)?;
    if width.max(height) > Rules::MAX_SIDE {
        return Err(NotationError::RecordTooBig { width, height });
    }
    // A record whose line breaks were lost would otherwise open as an empty board.
    if fields.split(',').count() > 3 {
        return Err(NotationError::RecordLine { number: 1, text: excerpt(fields) });
    }
    Ok(Rules::new(width, height, Rules::GOMOKU.in_a_row())?)
}

/// A player's name may have such a word in it too, but not after a number and a comma.
fn other_rule(line: &str) -> Option<&'static str> {
    let (number, league) = line.split_once(',')?;
    let league = number.trim().parse::<i32>().ok().map(|_| league.to_ascii_lowercase())?;
    OTHER_RULES.into_iter().find(|rule| league.contains(&rule.to_ascii_lowercase()))
}

/// A damaged move still has a number first and three fields, which no line after the moves does.
fn is_meant_as_move(line: &str) -> bool {
    coordinates(line).is_some()
        || line.starts_with(|c: char| c.is_ascii_digit()) && line.split(',').count() == 3
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    match Vec::from_iter(line.split(',').map(|field| field.trim().parse().ok()))[..] {
        [Some(column), Some(row)] | [Some(column), Some(row), _] => Some((column, row)),
        _ => None,
    }
}
