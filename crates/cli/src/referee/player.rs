//! Getting moves out of a level or a program.

use std::io::BufRead;
use std::time::Duration;

use tictactoe_game::{Cell, Game, Level, Rules};

use super::entrant::{Entrant, Kind, Protocol};
use super::gomocup::{self, Engine};
use super::process::Processes;
use super::program::{Fault, Launcher, Program};
use crate::arguments::Search;
use crate::lines::full_lines;
use crate::thinking::Thinking;

pub(super) enum Player<'a> {
    Level(Level, Box<Thinking>),
    Outside(Box<Outsider<'a>>),
}

pub(super) struct Outsider<'a> {
    protocol: Protocol,
    launcher: Launcher<'a>,
    rules: Rules,
    /// `None` after a forfeit, since a late answer would otherwise be taken for the next one.
    bot: Option<Bot>,
}

enum Bot {
    Lines(Program),
    Gomocup(Engine),
}

impl<'a> Player<'a> {
    /// A program is started at once, so that one which cannot run is an error and not a hundred forfeits.
    pub(super) fn new(
        entrant: &'a Entrant,
        rules: Rules,
        search: Search,
        default_ms: u64,
        grace: Duration,
        processes: &'a Processes,
    ) -> Result<Self, String> {
        let (protocol, command) = match &entrant.kind {
            Kind::Level(level) => {
                return Ok(Self::Level(*level, Box::new(Thinking::new(search).by_default(default_ms))));
            }
            Kind::Program(protocol, command) => (*protocol, command),
        };
        if protocol == Protocol::Gomocup && !gomocup::can_play(rules) {
            return Err(format!("a Gomocup engine plays five in a row and not {rules}; try --board gomoku"));
        }
        let think = Duration::from_millis(search.think_ms.unwrap_or(default_ms));
        let launcher = Launcher { processes, command, think, grace };
        let mut outsider = Outsider { protocol, launcher, rules, bot: None };
        outsider.running().map_err(|fault| match fault {
            Fault::Missing(cause) => format!("cannot start {entrant}: {cause}"),
            _ => format!("cannot start {entrant}: {fault}"),
        })?;
        Ok(Self::Outside(Box::new(outsider)))
    }

    /// An engine that will not forget the last game is ended, and so starts afresh.
    pub(super) fn new_game(&mut self) {
        if let Self::Outside(outsider) = self
            && let Some(Bot::Gomocup(engine)) = &mut outsider.bot
            && engine.restart().is_err()
        {
            outsider.bot = None;
        }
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
                cell.ok_or_else(|| Fault::missing("it found no move"))
            }
            Self::Outside(outsider) => match outsider.running()? {
                Bot::Gomocup(engine) => engine.choose(game),
                Bot::Lines(program) => {
                    let answer = program.ask(format!("{game}\n"))?;
                    Cell::read(&answer, game.rules())
                        .map_err(|error| Fault::Illegal(answer, error.to_string()))
                }
            },
        }
    }

    /// Ends a program, and returns its last complaint in this game.
    pub(super) fn dismiss(&mut self) -> Option<String> {
        let Self::Outside(outsider) = self else { return None };
        match outsider.bot.take()? {
            Bot::Lines(_) => None,
            Bot::Gomocup(engine) => engine.into_complaint(),
        }
    }
}

impl Outsider<'_> {
    fn running(&mut self) -> Result<&mut Bot, Fault> {
        let bot = match (self.bot.take(), self.protocol) {
            (Some(bot), _) => bot,
            (None, Protocol::Lines) => Bot::Lines(self.launcher.start(next_line, None)?),
            (None, Protocol::Gomocup) => Bot::Gomocup(Engine::start(&self.launcher, self.rules)?),
        };
        Ok(self.bot.insert(bot))
    }
}

fn next_line(output: &mut dyn BufRead) -> Option<Result<String, Fault>> {
    Some(full_lines(output).next()?.ok()?.map_err(Fault::missing))
}
