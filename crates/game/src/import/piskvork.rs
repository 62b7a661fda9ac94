//! Piskvork's `.psq` records, in which Gomocup publishes its games.
//!
//! A line such as `Piskvorky 15x15, 11:11, 0` gives the board. Each move is then a line of its column and its row, both
//! from 1, and its time. The players and an error code follow, and last a line such as `1,Renju` with the result and the league.

use std::fmt;
use std::str::FromStr;

use super::record::{Claim, Extras, GameRecord, StatedRule, player_name};
use super::result::StatedResult;
use crate::notation::excerpt;
use crate::notation::tokens::{is_blank, parse_length};
use crate::{GomokuRule, NotationError, RulesError, Side, normalize_input};

const TITLE: &str = "piskvorky";
/// The error code that Gomocup's judge writes in every record.
pub(super) const NO_ERROR: &str = "-1";

/// Whether `text` begins with a record. A title or a player may have that word too, but no size after it.
pub(crate) fn is_header(text: &str) -> bool {
    let parts = text.trim_start_matches([' ', '\t', '\u{feff}']).split_at_checked(TITLE.len());
    parts.is_some_and(|(title, rest)| {
        title.eq_ignore_ascii_case(TITLE)
            && rest.trim_start_matches([' ', '\t']).starts_with(|c: char| c.is_ascii_digit())
    })
}

/// The result's number and the league's name. A player's name may have such a word too, but not after a number and a comma.
pub(super) fn league_line(line: &str) -> Option<(i32, &str)> {
    let (number, league) = line.split_once(',')?;
    number.trim().parse().ok().zip(Some(league).filter(|_| !is_meant_as_move(line)))
}

pub(super) fn read(record: &str) -> Result<GameRecord, NotationError> {
    let lines = record.split(['\r', '\n']).map(|line| line.trim_matches(is_blank));
    let mut lines = lines.filter(|line| !line.is_empty());
    let size = size(lines.next().unwrap_or_default())?;
    let lines = Vec::from_iter(lines);
    // Only the end is cut off, so that a damaged line among the moves is reported.
    let (moves, rest) =
        lines.split_at(lines.iter().rposition(|line| is_meant_as_move(line)).map_or(0, |last| last + 1));
    let read_move = |(number, line): (usize, &&str)| {
        coordinates(line).ok_or_else(|| NotationError::RecordLine { number, text: excerpt(line) })
    };
    let league = rest.iter().rev().find_map(|line| league_line(line));
    let players = match rest {
        [first, second, code, ..] if code.parse::<i32>().is_ok() => {
            [first, second].map(|line| read_name(line))
        }
        _ => [None, None],
    };
    Ok(GameRecord {
        size,
        rule: league.and_then(|(_, name)| StatedRule::named_in(name)).unwrap_or(StatedRule::NONE),
        moves: (1..).zip(moves).map(read_move).collect::<Result<_, _>>()?,
        players,
        result: league.and_then(|(number, name)| claim(number, name)),
        extras: Extras::default(),
    })
}

/// The judge's 1 and 2 count from whichever engine moved first after the opening, and a record does not say how long
/// that was. So a result that the moves do not imply is written after the league, as SGF would write it.
fn claim(number: i32, league: &str) -> Option<Claim> {
    let written = league.rsplit_once(' ').and_then(|(_, last)| StatedResult::read(last));
    match number {
        0 => Some(Claim::Result(StatedResult::Tied)),
        1 | 2 => Some(written.map_or(Claim::Decided, Claim::Result)),
        _ => None,
    }
}

fn size(header: &str) -> Result<(u8, u8), NotationError> {
    let fields = header.trim_start_matches(|c: char| !c.is_ascii_digit());
    let size = fields.split(',').next().and_then(|size| size.split_once(['x', 'X']));
    let size = size.and_then(|(width, height)| parse_length(width).zip(parse_length(height)));
    // A record whose line breaks were lost would otherwise open as an empty board.
    if fields.split(',').count() > 3 {
        return Err(NotationError::RecordLine { number: 1, text: excerpt(fields) });
    }
    Ok(size.ok_or(RulesError::Unreadable)?)
}

/// A damaged move still has a number first and three fields, which no line after the moves does.
fn is_meant_as_move(line: &str) -> bool {
    coordinates(line).is_some()
        || line.starts_with(|c: char| c.is_ascii_digit()) && line.split(',').count() == 3
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    match Vec::from_iter(normalize_input(line).split(',').map(|field| field.trim().parse::<i32>().ok()))[..] {
        [Some(column), Some(row)] | [Some(column), Some(row), _] => {
            Some((column.saturating_sub(1), row.saturating_sub(1)))
        }
        _ => None,
    }
}

fn read_name(line: &str) -> Option<String> {
    player_name(line.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(line))
}

impl FromStr for GameRecord {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read(text)
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Piskvorky {}x{}, 11:11, 0", self.size.0, self.size.1)?;
        for (column, row) in &self.moves {
            writeln!(f, "{},{},0", column.saturating_add(1), row.saturating_add(1))?;
        }
        for name in &self.players {
            match name {
                None => writeln!(f, "?")?,
                // In quotes, it cannot be taken for a move or for the start of another game.
                Some(name)
                    if !name.starts_with(char::is_alphabetic)
                        || name.contains([':', '/', ';'])
                        || is_header(name) =>
                {
                    writeln!(f, "\"{name}\"")?;
                }
                Some(name) => writeln!(f, "{name}")?,
            }
        }
        let league = match self.rule {
            StatedRule::Played(GomokuRule::Freestyle) => "Freestyle",
            StatedRule::Played(GomokuRule::Exact) => "Standard",
            StatedRule::Played(GomokuRule::Renju) => "Renju",
            StatedRule::NotPlayed(name) => name,
            StatedRule::Usual(_) => "Unknown",
        };
        writeln!(f, "{NO_ERROR}")?;
        match self.result {
            None => write!(f, "-1,{league}"),
            Some(Claim::Decided) => write!(f, "1,{league}"),
            Some(Claim::Result(StatedResult::Tied)) => write!(f, "0,{league}"),
            Some(Claim::Result(result @ StatedResult::Won { winner, .. })) => {
                write!(f, "{},{league} {result}", if winner == Side::First { 1 } else { 2 })
            }
        }
    }
}
