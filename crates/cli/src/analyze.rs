//! `analyze`, which shows the best lines as they improve if it searches for long.

use std::io::{self, IsTerminal, Write};

use tictactoe_engine::Report;
use tictactoe_game::Import;

use crate::engine_runner::EngineRunner;
use crate::json::AnalysisJson;
use crate::report;

/// With a `stream` there is no limit on the time, and each improvement is written to it. Otherwise they go to
/// standard error, if that is a terminal.
pub(crate) fn analyze(
    import: &Import,
    runner: &mut EngineRunner,
    is_json: bool,
    mut stream: Option<&mut dyn Write>,
) -> io::Result<String> {
    let (position, is_infinite) = (import.link.game().position(), stream.is_some());
    let json = |report: Option<&Report>| serde_json::to_string(&AnalysisJson::new(import, report));
    let mut shown = String::new();
    let show = |report: &Report| {
        let lines = report::best_lines(report);
        if std::mem::replace(&mut shown, lines.clone()) == lines {
            return Ok(());
        }
        match &mut stream {
            Some(output) if is_json => {
                writeln!(output, "{}", json(Some(report))?).and_then(|()| output.flush())
            }
            Some(output) => writeln!(output, "{lines}\n").and_then(|()| output.flush()),
            None if io::stderr().is_terminal() => writeln!(io::stderr(), "{lines}\n"),
            None => Ok(()),
        }
    };
    let report = runner.report_in_rounds(&position, is_infinite, show)?;
    Ok(if is_json {
        json(report.as_ref())?
    } else {
        report::heading(import) + &report::analysis(&position, report.as_ref())
    })
}
