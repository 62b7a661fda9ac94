//! Exchanging lines with an external program, under a time limit.

use std::io::{BufRead, BufReader};
use std::iter;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Process, Processes};

/// A program that writes more lines than this unasked is made to wait, so that they cannot fill memory.
const MAX_QUEUED_LINES: usize = 64;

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

impl Fault {
    pub(super) fn missing(cause: impl ToString) -> Self {
        Self::Missing(cause.to_string())
    }
}

/// How to start a program, and the time that it has.
pub(super) struct Launcher<'a> {
    pub(super) processes: &'a Processes,
    pub(super) command: &'a [String],
    pub(super) think: Duration,
    pub(super) grace: Duration,
}

/// Reads the next line that matters, or `None` at the end of the output.
type NextLine = fn(&mut dyn BufRead) -> Option<Result<String, Fault>>;

/// Dropping it ends the program.
pub(super) struct Program {
    process: Arc<Process>,
    lines: Receiver<Result<String, Fault>>,
    time_limit: Duration,
    grace: Duration,
}

impl Launcher<'_> {
    pub(super) fn start(
        &self,
        next_line: NextLine,
        quit_command: Option<&'static str>,
    ) -> Result<Program, Fault> {
        let (process, output) = self.processes.start(self.command, quit_command).map_err(Fault::missing)?;
        let (sender, lines) = sync_channel(MAX_QUEUED_LINES);
        let mut output = BufReader::new(output);
        thread::spawn(move || {
            iter::from_fn(|| next_line(&mut output)).try_for_each(|line| sender.send(line))
        });
        Ok(Program { process, lines, time_limit: self.think.saturating_add(self.grace), grace: self.grace })
    }
}

impl Program {
    pub(super) fn ask(&self, question: String) -> Result<String, Fault> {
        self.send(question)?;
        self.receive(Instant::now())
    }

    pub(super) fn send(&self, text: String) -> Result<(), Fault> {
        self.process.send(text).map_err(Fault::missing)
    }

    /// The next line, if it comes within the time limit, counted from `asked`.
    pub(super) fn receive(&self, asked: Instant) -> Result<String, Fault> {
        let left = self.time_limit.checked_sub(asked.elapsed()).ok_or(Fault::Late(self.time_limit))?;
        self.lines.recv_timeout(left).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::Late(self.time_limit),
            RecvTimeoutError::Disconnected => Fault::missing("it has ended"),
        })?
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.process.end(self.grace);
    }
}
