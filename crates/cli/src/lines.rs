//! Reading lines that may be huge, or not text at all.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tictactoe_game::MAX_TEXT_BYTES;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("that line is over 4 KiB")]
    TooLong,
    #[error("that line is not UTF-8 text")]
    NotText,
}

/// The next line, without surrounding space or a byte-order mark, or `None` at the end of input.
/// It stops at any byte in `line_ends`.
pub(crate) fn next_line(
    input: &mut dyn BufRead,
    line_ends: &[u8],
) -> io::Result<Option<Result<String, LineError>>> {
    let room_with_cr = MAX_TEXT_BYTES + 1;
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte? {
            byte if line_ends.contains(&byte) => return Ok(Some(text_of(&line))),
            byte if line.len() <= room_with_cr => line.push(byte),
            _ => {}
        }
    }
    Ok((!line.is_empty()).then(|| text_of(&line)))
}

/// The lines that are not blank. They may end in LF, CR or both, as CRLF reads as a line and a blank one.
pub(crate) fn full_lines(
    mut input: impl BufRead,
) -> impl Iterator<Item = io::Result<Result<String, LineError>>> {
    let lines = std::iter::from_fn(move || next_line(&mut input, b"\r\n").transpose());
    lines.filter(|line| !matches!(line, Ok(Ok(text)) if text.is_empty()))
}

/// Windows PowerShell writes files as UTF-16.
pub(crate) fn decoded(input: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input))
}

fn text_of(line: &[u8]) -> Result<String, LineError> {
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_TEXT_BYTES {
        return Err(LineError::TooLong);
    }
    let text = str::from_utf8(line).map_err(|_| LineError::NotText)?;
    Ok(trimmed(text).to_owned())
}

/// Without white space or a byte-order mark at either end.
pub(crate) fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}
