//! Asking a question until it gets a good answer.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::lines::next_line;

/// Why the dialogue stops.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Stop {
    /// The player quit, or the input ended.
    #[error("the player left")]
    Left,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Why an answer is no good.
pub(crate) type Refusal = Box<dyn Error>;

pub(crate) struct Console<'io> {
    pub(crate) input: &'io mut dyn BufRead,
    pub(crate) output: &'io mut dyn Write,
}

impl Console<'_> {
    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Says goodbye, unless it was a fault that ended the play.
    pub(crate) fn take_leave(&mut self, played: Result<(), Stop>) -> io::Result<()> {
        match played {
            Ok(()) | Err(Stop::Left) => self.say("Thanks for playing!"),
            Err(Stop::Io(error)) => Err(error),
        }
    }

    pub(crate) fn ask<T>(
        &mut self,
        prompt: &str,
        mut read: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        loop {
            write!(self.output, "{prompt} ")?;
            self.output.flush()?;
            let Some(line) = next_line(self.input, b"\n")? else {
                // Nobody pressed Enter, so the prompt's line is still open.
                self.say("")?;
                return Err(Stop::Left);
            };
            match line.map_err(Refusal::from).and_then(|answer| read(&answer)) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.say(format_args!("SORRY! {}", sentence(&refusal)))?,
            }
        }
    }
}

fn sentence(refusal: &Refusal) -> String {
    let mut text = refusal.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
