//! `match`: two players, many games, one tally.

mod entrant;
mod games;
mod gomocup;
mod openings;
mod player;
mod process;
mod program;
mod signals;
mod tally;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread::{self, JoinHandle};

pub(crate) use self::entrant::Entrant;
use self::games::Schedule;
use self::process::Processes;
use self::signals::Interruption;
use self::tally::{Clock, Played, Tally};
use crate::arguments::Match;

/// How far the play may run ahead of a slow reader of the output.
const MOST_UNREPORTED: usize = 256;
/// A search has as much stack as it would on the main thread.
const STACK_BYTES: usize = 8 << 20;

/// The games are played on a thread of their own, so that an interruption need not wait for a move.
struct Playing {
    results: Receiver<(Played, [Clock; 2])>,
    thread: JoinHandle<Result<(), String>>,
}

pub(crate) fn run(options: Match, output: &mut dyn Write) -> io::Result<ExitCode> {
    let json = options.json;
    let schedule = Schedule::new(options).map_err(io::Error::other)?;
    let games = schedule.games;
    let mut tally = Tally::new(schedule.rules, schedule.seed, schedule.entrants(), json);
    let processes = Arc::new(Processes::default());
    let interruption = Interruption::watch({
        let processes = Arc::clone(&processes);
        move || processes.close()
    })?;

    let playing = Playing::start(schedule, Arc::clone(&processes), interruption.clone())?;
    let followed = playing.follow(&interruption, |played, clocks| {
        let number = tally.count() + 1;
        if let Some(forfeit) = played.forfeit.as_ref().filter(|_| !json) {
            writeln!(output, "Game {number}: {forfeit} ({})", played.game)?;
        }
        tally.add(played, clocks);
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
    if interruption.has_come() { Ok(interruption.exit()) } else { printed.map(|()| ExitCode::SUCCESS) }
}

impl Playing {
    fn start(schedule: Schedule, processes: Arc<Processes>, interruption: Interruption) -> io::Result<Self> {
        let (sender, results) = sync_channel(MOST_UNREPORTED);
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            schedule.play(&processes, |played, clocks| {
                // An interruption ends the programs, which must not count as their forfeit.
                if interruption.has_come() || sender.send((played, clocks)).is_err() {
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
        mut record: impl FnMut(Played, [Clock; 2]) -> io::Result<()>,
    ) -> io::Result<()> {
        while !interruption.has_come() {
            match self.results.recv_timeout(signals::POLL) {
                Ok((played, clocks)) => record(played, clocks)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) if interruption.has_come() => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let ended = self.thread.join().unwrap_or_else(|_| Err("the match failed".to_owned()));
                    return ended.map_err(io::Error::other);
                }
            }
        }
        self.results.try_iter().try_for_each(|(played, clocks)| record(played, clocks))
    }
}
