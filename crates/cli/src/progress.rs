//! Showing how far a long command has got.

use std::io::{self, IsTerminal, Write};

/// One line of standard error that is written over, if that is a terminal.
#[derive(Default)]
pub(crate) struct Progress {
    width: usize,
}

impl Progress {
    /// The cursor goes back to its start, and an empty line clears it.
    pub(crate) fn show(&mut self, line: &str) {
        self.width = self.width.max(line.len());
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{line:0$}\r", self.width);
        }
    }
}
