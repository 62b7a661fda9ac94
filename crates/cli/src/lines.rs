//! Reading lines that may be huge, or not text at all.

use std::io::{self, BufRead, Read};

use tictactoe_game::MAX_TEXT_BYTES;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("that line is over 4 KiB")]
    TooLong,
    #[error("that line is not UTF-8 text")]
    NotText,
}

/// The next line, without surrounding space or a byte-order mark, or `None` at the end of input.
pub(crate) fn next_line(input: &mut dyn BufRead) -> io::Result<Option<Result<String, LineError>>> {
    let mut bytes = Vec::new();
    let room_with_line_ending = MAX_TEXT_BYTES as u64 + 2;
    if input.take(room_with_line_ending).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_whole = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| is_whole && *byte == b'\r');
    if bytes.len() > MAX_TEXT_BYTES {
        if !is_whole {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(LineError::TooLong)));
    }
    let text = str::from_utf8(&bytes).map_err(|_| LineError::NotText);
    Ok(Some(text.map(|text| text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned())))
}
