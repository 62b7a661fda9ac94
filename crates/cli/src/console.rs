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

/// Why an answer is refused.
pub(crate) type InvalidAnswer = Box<dyn Error>;

pub(crate) struct Console<'io> {
    pub(crate) input: &'io mut dyn BufRead,
    pub(crate) output: &'io mut dyn Write,
}

impl Console<'_> {
    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Says goodbye, unless an I/O error ended the game.
    pub(crate) fn say_goodbye(&mut self, played: Result<(), Stop>) -> io::Result<()> {
        match played {
            Ok(()) | Err(Stop::Left) => self.say("Thanks for playing!"),
            Err(Stop::Io(error)) => Err(error),
        }
    }

    pub(crate) fn ask<T>(
        &mut self,
        prompt: &str,
        mut read: impl FnMut(&str) -> Result<T, InvalidAnswer>,
    ) -> Result<T, Stop> {
        loop {
            write!(self.output, "{prompt} ")?;
            self.output.flush()?;
            let Some(line) = next_line(self.input, b"\n")? else {
                // Nobody pressed Enter, so the prompt's line is still open.
                self.say("")?;
                return Err(Stop::Left);
            };
            match line.map_err(InvalidAnswer::from).and_then(|answer| read(&answer)) {
                Ok(answer) => return Ok(answer),
                Err(error) => self.say(format_args!("SORRY! {}", sentence(&error)))?,
            }
        }
    }
}

fn sentence(error: &InvalidAnswer) -> String {
    let mut text = error.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
