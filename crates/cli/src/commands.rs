//! `move`, `analyze` and `review`: a game in, an answer out.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use tictactoe_game::{Game, MoveError};

use crate::arguments::{GameArgs, Query};
use crate::engine_runner::EngineRunner;
use crate::input::{game_or_file, game_texts, read_game};
use crate::json::{AnalysisJson, ErrorJson, ReviewJson};
use crate::report;
use crate::review::review;

pub(crate) fn run(query: &Query, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<ExitCode> {
    let (GameArgs { game, search }, is_json) = match query {
        Query::Move { args, .. } => (args, false),
        Query::Analyze { args, json } | Query::Review { args, json } => (args, *json),
    };
    let mut runner = EngineRunner::new(*search);
    let mut respond = |game: Game| {
        runner.reseed();
        answer(query, &game, &mut runner)
    };
    if game != "-" {
        return match game_or_file(game).and_then(respond) {
            Ok(answer) => writeln!(output, "{answer}").map(|()| ExitCode::SUCCESS),
            Err(error) => Err(io::Error::other(error.to_string())),
        };
    }

    let mut exit_code = ExitCode::SUCCESS;
    for line in game_texts(input) {
        match line?.map_err(Box::from).and_then(|text| respond(read_game(&text)?)) {
            Ok(answer) => writeln!(output, "{answer}")?,
            Err(error) => {
                exit_code = ExitCode::FAILURE;
                let error = error.to_string();
                let line = if is_json {
                    serde_json::to_string(&ErrorJson { error })?
                } else {
                    format!("error: {error}")
                };
                writeln!(output, "{line}")?;
            }
        }
        output.flush()?;
    }
    Ok(exit_code)
}

fn answer(query: &Query, game: &Game, runner: &mut EngineRunner) -> Result<String, Box<dyn Error>> {
    let position = game.position();
    Ok(match *query {
        Query::Move { level, .. } => {
            let cell = runner.run(|engine, seed, budget| engine.choose_move(&position, level, seed, budget));
            cell.ok_or(MoveError::GameOver)?.to_string()
        }
        Query::Analyze { json, .. } => {
            let report = runner.run(|engine, seed, budget| engine.report(&position, seed, budget));
            if json {
                serde_json::to_string(&AnalysisJson::new(game, report.as_ref()))?
            } else {
                report::analysis(&position, report.as_ref())
            }
        }
        Query::Review { json: true, .. } => {
            serde_json::to_string(&ReviewJson::new(game, &review(game, runner.millis())))?
        }
        Query::Review { .. } => report::review(&review(game, runner.millis())),
    })
}
