//! The games that a command is given: as an argument, in a file, or on standard input.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use tictactoe_game::{Game, MAX_TEXT_BYTES, NotationError, RulesError};

use crate::lines::{LineError, decoded, full_lines};

const RECORD_TITLE: &str = "piskvorky";

/// The game that `argument` spells or, failing that, the one in the file of that name.
pub(crate) fn game_or_file(argument: &str) -> Result<Game, Box<dyn Error>> {
    let (game, path) = (argument.parse(), Path::new(argument));
    let is_record = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq"));
    if game.is_ok() || !(is_record || path.is_file()) {
        return Ok(game?);
    }
    let mut bytes = Vec::new();
    // A little over the limit is enough to be refused for it.
    let read = File::open(path)
        .and_then(|file| decoded(file).take(2 * MAX_TEXT_BYTES as u64).read_to_end(&mut bytes));
    read.map_err(|error| format!("{argument}: {error}"))?;
    Ok(String::from_utf8_lossy(&bytes).parse()?)
}

/// A game a line, except that a Piskvork record runs on until the next game begins.
pub(crate) fn game_texts(input: impl BufRead) -> impl Iterator<Item = io::Result<Result<String, LineError>>> {
    let mut lines = full_lines(decoded(input)).peekable();
    std::iter::from_fn(move || {
        let mut record = match lines.next()? {
            Ok(Ok(line)) if begins_record(&line) => line,
            other => return Some(other),
        };
        while let Some(line) = lines.next_if(|line| match line {
            Ok(Ok(line)) => !begins_record(line) && !begins_game(line),
            // The players' names may be in any encoding.
            other => other.is_ok(),
        }) {
            if record.len() <= 2 * MAX_TEXT_BYTES {
                record = format!("{record}\n{}", line.ok()?.unwrap_or_else(|_| "?".to_owned()));
            }
        }
        Some(Ok(Ok(record)))
    })
}

/// Even a bad game ends a record, so that it gets its error.
fn begins_game(line: &str) -> bool {
    !matches!(line.parse::<Game>(), Err(NotationError::Rules(RulesError::Unreadable)))
}

fn begins_record(line: &str) -> bool {
    line.get(..RECORD_TITLE.len()).is_some_and(|title| title.eq_ignore_ascii_case(RECORD_TITLE))
}
