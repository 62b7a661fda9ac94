//! The games that a command is given: as an argument, in a file, or on standard input.

use std::error::Error;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use tictactoe_game::{Game, Import, NotationError, RulesError};

use crate::lines::{LineError, decoded, full_lines};

/// An argument with one of these extensions is taken as a file's name, even if there is no such file.
const EXTENSIONS: [&str; 3] = ["psq", "sgf", "txt"];

/// A record's illegal last move is left out, and standard error says so.
pub(crate) fn read_game(text: &str) -> Result<Game, NotationError> {
    let Import { link, left_out, .. } = Import::read(text, None)?;
    if let Some(fault) = left_out {
        let _ = writeln!(io::stderr(), "note: {fault}; the game is read up to that move");
    }
    Ok(link.game().clone())
}

/// The game that `argument` spells or, failing that, the one in the file of that name.
pub(crate) fn game_or_file(argument: &str) -> Result<Game, Box<dyn Error>> {
    let (game, path) = (read_game(argument), Path::new(argument));
    let is_known = |extension: &OsStr| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
    if game.is_ok() || !(path.exists() || path.extension().is_some_and(is_known)) {
        return Ok(game?);
    }
    let in_file = || -> Result<Game, Box<dyn Error>> {
        let mut bytes = Vec::new();
        open(path)?.take(Import::MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(read_game(&String::from_utf8_lossy(&bytes))?)
    };
    in_file().map_err(|error| format!("{argument}: {error}").into())
}

/// A file's text. Windows would only say of a directory that access is denied.
pub(crate) fn open(path: &Path) -> io::Result<impl BufRead + use<>> {
    if path.is_dir() {
        return Err(io::Error::other("it is a directory; name a file in it"));
    }
    File::open(path).map(decoded)
}

/// A game a line, except that a Piskvork record runs on until the next game begins. Comments are skipped.
pub(crate) fn game_texts(input: impl BufRead) -> impl Iterator<Item = io::Result<Result<String, LineError>>> {
    let is_comment = |line: &io::Result<Result<String, LineError>>| matches!(line, Ok(Ok(line)) if Import::is_comment(line));
    let mut lines = full_lines(decoded(input)).filter(move |line| !is_comment(line)).peekable();
    std::iter::from_fn(move || {
        let mut record = match lines.next()? {
            Ok(Ok(line)) if Import::begins_record(&line) => line,
            other => return Some(other),
        };
        while let Some(line) = lines.next_if(|line| match line {
            Ok(Ok(line)) => !Import::begins_record(line) && !begins_game(line),
            // The players' names may be in any encoding.
            other => other.is_ok(),
        }) {
            if record.len() <= Import::MAX_FILE_BYTES {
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
