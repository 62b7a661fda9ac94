//! Getting moves out of a level or a program.

use std::io::BufRead;
use std::time::Duration;

use tictactoe_game::{Cell, Game, Level, Rules};

use super::gomocup::GomocupEngine;
use super::process::Processes;
use super::program::{Fault, Launcher, Program};
use crate::arguments::SearchOptions;
use crate::engine_runner::EngineRunner;
use crate::lines::full_lines;
use crate::player_spec::{PlayerKind, PlayerSpec, Protocol};

pub(super) enum Player<'a> {
    Level(Level, Box<EngineRunner>),
    External(Box<ExternalPlayer<'a>>),
}

pub(super) struct ExternalPlayer<'a> {
    protocol: Protocol,
    launcher: Launcher<'a>,
    rules: Rules,
    /// `None` after a forfeit, since a late answer would otherwise be taken for the next one.
    bot: Option<Bot>,
}

enum Bot {
    Lines(Program),
    Gomocup(GomocupEngine),
}

impl<'a> Player<'a> {
    /// A program is started at once, so that one which cannot run is an error and not a hundred forfeits.
    pub(super) fn new(
        spec: &'a PlayerSpec,
        rules: Rules,
        search: SearchOptions,
        default_ms: u64,
        grace: Duration,
        processes: &'a Processes,
    ) -> Result<Self, String> {
        let (protocol, command) = match &spec.kind {
            PlayerKind::Level(level) => {
                return Ok(Self::Level(*level, Box::new(EngineRunner::new(search).by_default(default_ms))));
            }
            PlayerKind::Program(protocol, command) => (*protocol, command),
        };
        if protocol == Protocol::Gomocup && rules.gomoku_rule().is_none() {
            return Err(format!("a Gomocup engine plays five in a row and not {rules}; try --board gomoku"));
        }
        let think = Duration::from_millis(search.think_ms.unwrap_or(default_ms));
        let launcher = Launcher { processes, command, think, grace };
        let mut external = ExternalPlayer { protocol, launcher, rules, bot: None };
        external.running().map_err(|fault| match fault {
            Fault::Missing(cause) => format!("cannot start {spec}: {cause}"),
            _ => format!("cannot start {spec}: {fault}"),
        })?;
        Ok(Self::External(Box::new(external)))
    }

    /// A level plays by `seed`. An engine that refuses RESTART is ended, so that the next move starts a new process.
    pub(super) fn new_game(&mut self, seed: u64) {
        match self {
            Self::Level(_, runner) => runner.set_seed(seed),
            Self::External(external) => {
                external.bot.take_if(|bot| {
                    if let Bot::Gomocup(engine) = bot { engine.restart().is_err() } else { false }
                });
            }
        }
    }

    pub(super) fn get_ready(&mut self) -> Result<(), Fault> {
        match self {
            Self::Level(..) => Ok(()),
            Self::External(external) => external.running().map(|_| ()),
        }
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<Cell, Fault> {
        match self {
            Self::Level(level, runner) => {
                let cell = runner
                    .run(|engine, seed, budget| engine.choose_move(&game.position(), *level, seed, budget));
                cell.ok_or_else(|| Fault::missing("it found no move"))
            }
            Self::External(external) => match external.running()? {
                Bot::Gomocup(engine) => engine.choose(game),
                Bot::Lines(program) => {
                    let answer = program.ask(format!("{game}\n"))?;
                    Cell::read(&answer, game.rules())
                        .map_err(|error| Fault::Illegal(answer, error.to_string()))
                }
            },
        }
    }

    /// Ends a program, and returns its last error message in this game.
    pub(super) fn stop(&mut self) -> Option<String> {
        let Self::External(external) = self else { return None };
        match external.bot.take()? {
            Bot::Lines(_) => None,
            Bot::Gomocup(engine) => engine.into_last_error(),
        }
    }
}

impl ExternalPlayer<'_> {
    fn running(&mut self) -> Result<&mut Bot, Fault> {
        let bot = match (self.bot.take(), self.protocol) {
            (Some(bot), _) => bot,
            (None, Protocol::Lines) => Bot::Lines(self.launcher.start(next_line, None)?),
            (None, Protocol::Gomocup) => Bot::Gomocup(GomocupEngine::start(&self.launcher, self.rules)?),
        };
        Ok(self.bot.insert(bot))
    }
}

fn next_line(output: &mut dyn BufRead) -> Option<Result<String, Fault>> {
    Some(full_lines(output).next()?.ok()?.map_err(Fault::missing))
}
