//! `match`: two players, many games, one tally.

mod gomocup;
mod openings;
mod player;
mod process;
mod program;
mod schedule;
mod signals;
mod tally;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread::{self, JoinHandle};

use self::process::Processes;
use self::schedule::Schedule;
use self::signals::Interruption;
use self::tally::{GameResult, Tally, TimeUsed};
use crate::arguments::Match;

/// How many finished games may wait for a slow reader of the output.
const MAX_QUEUED_RESULTS: usize = 256;
/// Gives a search as much stack as it would have on the main thread.
const STACK_BYTES: usize = 8 << 20;

/// The games are played on a thread of their own, so that an interruption need not wait for a move.
struct MatchThread {
    results: Receiver<(GameResult, [TimeUsed; 2])>,
    thread: JoinHandle<Result<(), String>>,
}

pub(crate) fn run(options: Match, output: &mut dyn Write) -> io::Result<ExitCode> {
    let json = options.json;
    let schedule = Schedule::new(options).map_err(io::Error::other)?;
    let games = schedule.games;
    let mut tally = Tally::new(schedule.rules, schedule.seed, schedule.players(), json);
    let processes = Arc::new(Processes::default());
    let interruption = Interruption::watch({
        let processes = Arc::clone(&processes);
        move || processes.close()
    })?;

    let match_thread = MatchThread::start(schedule, Arc::clone(&processes), interruption.clone())?;
    let followed = match_thread.follow(&interruption, |result, times| {
        let number = tally.count() + 1;
        if let Some(forfeit) = result.forfeit.as_ref().filter(|_| !json) {
            writeln!(output, "Game {number}: {forfeit} ({})", result.game)?;
        }
        tally.add(result, times);
        if io::stderr().is_terminal() {
            // The cursor goes back, so that whatever is printed next covers it.
            let _ = write!(io::stderr(), "Game {number} of {games}\r");
        }
        Ok(())
    });
    processes.close();
    let printed = followed.and_then(|()| {
        let summary = tally.summary(tally.count() < games as usize);
        let text = if json { serde_json::to_string(&summary)? } else { summary.to_string() };
        writeln!(output, "{text}").and_then(|()| output.flush())
    });
    if interruption.is_raised() { Ok(interruption.exit()) } else { printed.map(|()| ExitCode::SUCCESS) }
}

impl MatchThread {
    fn start(schedule: Schedule, processes: Arc<Processes>, interruption: Interruption) -> io::Result<Self> {
        let (sender, results) = sync_channel(MAX_QUEUED_RESULTS);
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            schedule.play(&processes, |result, times| {
                // An interruption ends the programs, which must not count as their forfeit.
                if interruption.is_raised() || sender.send((result, times)).is_err() {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            })
        })?;
        Ok(Self { results, thread })
    }

    /// Hands each game to `record`, until the match is over or interrupted.
    fn follow(
        self,
        interruption: &Interruption,
        mut record: impl FnMut(GameResult, [TimeUsed; 2]) -> io::Result<()>,
    ) -> io::Result<()> {
        while !interruption.is_raised() {
            match self.results.recv_timeout(signals::POLL) {
                Ok((result, times)) => record(result, times)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) if interruption.is_raised() => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let ended = self.thread.join().unwrap_or_else(|_| Err("the match failed".to_owned()));
                    return ended.map_err(io::Error::other);
                }
            }
        }
        self.results.try_iter().try_for_each(|(result, times)| record(result, times))
    }
}
