//! `match`: two players, many games, one tally.

mod elo;
mod gomocup;
mod jobs;
mod openings;
mod player;
mod process;
mod program;
mod schedule;
mod sgf_file;
mod signals;
mod sprt;
mod tally;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;

use self::jobs::Jobs;
use self::process::Processes;
use self::schedule::Schedule;
use self::sgf_file::SgfFile;
use self::signals::Interruption;
use self::tally::Tally;
use crate::arguments::Match;
use crate::progress::Progress;

pub(crate) fn run(options: Match, output: &mut dyn Write) -> io::Result<ExitCode> {
    let json = options.json;
    let schedule = Schedule::new(options).map_err(io::Error::other)?;
    let games = schedule.games;
    let mut sgf = schedule.options.sgf.as_deref().map(|path| SgfFile::new(path, &schedule)).transpose()?;
    let mut tally =
        Tally::new(schedule.rules, schedule.seed, schedule.players(), schedule.options.sprt, json);
    let processes = Arc::new(Processes::default());
    let interruption = Interruption::watch({
        let processes = Arc::clone(&processes);
        move || processes.close()
    })?;

    let mut progress = Progress::default();
    let followed = Jobs::start(schedule, &processes, &interruption).and_then(|jobs| {
        jobs.follow(&interruption, |result| {
            if let Some(forfeit) = result.forfeit.as_ref().filter(|_| !json) {
                progress.show("");
                writeln!(output, "Game {}: {forfeit} ({})", tally.count() + 1, result.game)?;
            }
            sgf.iter_mut().try_for_each(|file| file.add(&result))?;
            tally.add(result);
            progress.show(&tally.progress(games));
            Ok(if tally.is_decided() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    });
    progress.show("");
    processes.close();
    let printed = followed.and_then(|()| {
        let summary = tally.summary(tally.count() < games && !tally.is_decided());
        let text = if json { serde_json::to_string(&summary)? } else { summary.to_string() };
        writeln!(output, "{text}").and_then(|()| output.flush())
    });
    if interruption.is_raised() { Ok(interruption.exit()) } else { printed.map(|()| ExitCode::SUCCESS) }
}
