//! Reading lines that may be huge, or not text at all.

use std::io::{self, BufRead, Read};
use std::mem;

use tictactoe_game::MAX_TEXT_BYTES;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("that line is over 4 KiB")]
    TooLong,
    #[error("that line is not UTF-8 text")]
    NotText,
}

/// Lines that end in LF, CRLF or CR, each without surrounding space or a byte-order mark.
pub(crate) struct Lines<'io> {
    input: &'io mut dyn BufRead,
    /// A line is handed over at its CR, since waiting to see if an LF follows could wait for ever.
    is_after_cr: bool,
}

impl<'io> Lines<'io> {
    pub(crate) fn new(input: &'io mut dyn BufRead) -> Self {
        Self { input, is_after_cr: false }
    }

    /// The next line, or `None` at the end of input.
    pub(crate) fn read(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        let mut line = Vec::new();
        for byte in self.input.bytes() {
            let byte = byte?;
            let is_after_cr = mem::replace(&mut self.is_after_cr, byte == b'\r');
            match byte {
                b'\n' if is_after_cr => {}
                b'\n' | b'\r' => return Ok(Some(text_of(&line))),
                _ if line.len() > MAX_TEXT_BYTES => {}
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| text_of(&line)))
    }
}

fn text_of(line: &[u8]) -> Result<String, LineError> {
    if line.len() > MAX_TEXT_BYTES {
        return Err(LineError::TooLong);
    }
    let text = str::from_utf8(line).map_err(|_| LineError::NotText)?;
    Ok(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned())
}
