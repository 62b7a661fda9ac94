//! Who plays a match.

use std::fmt;
use std::str::FromStr;

use tictactoe_game::Level;

use crate::arguments::read_level;

const GOMOCUP: &str = "gomocup:";

/// A side of a match, as the command line names it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    name: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Level(Level),
    Program(Protocol, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    /// As `tictactoe move -` speaks: a game a line in, and a cell a line out.
    Lines,
    Gomocup,
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let (protocol, command) = match name.split_at_checked(GOMOCUP.len()) {
            Some((prefix, command)) if prefix.eq_ignore_ascii_case(GOMOCUP) => (Protocol::Gomocup, command),
            _ => (Protocol::Lines, name),
        };
        let kind = match read_level(name) {
            Ok(level) => Kind::Level(level),
            Err(error) if name.parse::<f64>().is_ok() => return Err(error),
            Err(_) => match shlex::split(command).ok_or("the command has a quote that is not closed")? {
                words if words.is_empty() => return Err("give a level or a command".to_owned()),
                words => Kind::Program(protocol, words),
            },
        };
        Ok(Self { name: name.to_owned(), kind })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Level(level) => write!(f, "level {}", level.number()),
            Kind::Program(..) => f.write_str(&self.name),
        }
    }
}
