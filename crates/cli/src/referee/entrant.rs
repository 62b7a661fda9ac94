//! Who plays a match, and getting a move out of them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tictactoe_game::{Cell, Game, Level, Rules};

use super::gomocup;
use super::program::Program;
use crate::arguments::{Search, read_level};
use crate::thinking::Thinking;

const GOMOCUP: &str = "gomocup:";

/// A side of a match, as the command line names it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    name: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Level(Level),
    Program(Protocol, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Protocol {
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

/// Why a side forfeits a game.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    /// The answer, and what is wrong with it.
    #[error("it answered {0:?}: {1}")]
    Illegal(String, String),
    #[error("it gave no answer within {} ms", .0.as_millis())]
    Late(Duration),
    #[error("it gave no answer: {0}")]
    Missing(String),
}

pub(super) enum Player {
    Level(Level, Box<Thinking>),
    Outside(Outsider),
}

pub(super) struct Outsider {
    protocol: Protocol,
    command: Vec<String>,
    rules: Rules,
    think_ms: u64,
    patience: Duration,
    /// `None` after a forfeit, since a late answer would otherwise be taken for the next one.
    program: Option<Program>,
}

impl Player {
    /// A program is started at once, so that one which cannot run is an error and not a hundred forfeits.
    pub(super) fn new(
        entrant: &Entrant,
        rules: Rules,
        search: Search,
        default_ms: u64,
        grace: Duration,
    ) -> Result<Self, String> {
        let (protocol, command) = match entrant.kind.clone() {
            Kind::Level(level) => {
                return Ok(Self::Level(level, Box::new(Thinking::new(search).by_default(default_ms))));
            }
            Kind::Program(protocol, command) => (protocol, command),
        };
        if protocol == Protocol::Gomocup && !gomocup::can_play(rules) {
            return Err(format!("a Gomocup engine plays five in a row and not {rules}; try --board gomoku"));
        }
        let think_ms = search.think_ms.unwrap_or(default_ms);
        let patience = Duration::from_millis(think_ms).saturating_add(grace);
        let mut outsider = Outsider { protocol, command, rules, think_ms, patience, program: None };
        outsider.running().map_err(|fault| match fault {
            Fault::Missing(cause) => format!("cannot start {entrant}: {cause}"),
            _ => format!("cannot start {entrant}: {fault}"),
        })?;
        Ok(Self::Outside(outsider))
    }

    pub(super) fn get_ready(&mut self) -> Result<(), Fault> {
        match self {
            Self::Level(..) => Ok(()),
            Self::Outside(outsider) => outsider.running().map(|_| ()),
        }
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<Cell, Fault> {
        match self {
            Self::Level(level, thinking) => {
                let cell = thinking
                    .run(|engine, seed, budget| engine.choose_move(&game.position(), *level, seed, budget));
                cell.ok_or_else(|| Fault::Missing("it found no move".to_owned()))
            }
            Self::Outside(outsider) => outsider.choose(game),
        }
    }

    pub(super) fn dismiss(&mut self) {
        if let Self::Outside(outsider) = self {
            outsider.program = None;
        }
    }
}

impl Outsider {
    fn running(&mut self) -> Result<&Program, Fault> {
        let program = self.program.take().map_or_else(|| self.start(), Ok)?;
        Ok(self.program.insert(program))
    }

    fn start(&self) -> Result<Program, Fault> {
        match self.protocol {
            Protocol::Lines => Program::start(&self.command, self.patience),
            Protocol::Gomocup => gomocup::start(&self.command, self.patience, self.rules),
        }
    }

    fn choose(&mut self, game: &Game) -> Result<Cell, Fault> {
        let (protocol, think_ms) = (self.protocol, self.think_ms);
        let program = self.running()?;
        match protocol {
            Protocol::Gomocup => gomocup::choose(program, game, think_ms),
            Protocol::Lines => {
                let answer = program.ask(format!("{game}\n"), |_| false)?;
                Cell::read(&answer, game.rules()).map_err(|error| Fault::Illegal(answer, error.to_string()))
            }
        }
    }
}
