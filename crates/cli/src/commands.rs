//! `move`, `analyze` and `review`: a game in, an answer out.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use tictactoe_game::{Game, MoveError};

use crate::arguments::{Query, Question};
use crate::input::{game_or_file, game_texts, read_game};
use crate::json::{AnalysisJson, ErrorJson, ReviewJson};
use crate::report;
use crate::review::review;
use crate::thinking::Thinking;

pub(crate) fn run(query: &Query, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<ExitCode> {
    let (Question { game, search }, is_json) = match query {
        Query::Move { question, .. } => (question, false),
        Query::Analyze { question, json } | Query::Review { question, json } => (question, *json),
    };
    let mut thinking = Thinking::new(*search);
    let mut respond = |game: Game| {
        thinking.reseed();
        answer(query, &game, &mut thinking)
    };
    if game != "-" {
        return match game_or_file(game).and_then(respond) {
            Ok(answer) => writeln!(output, "{answer}").map(|()| ExitCode::SUCCESS),
            Err(error) => Ok(crate::fail(&*error)),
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

fn answer(query: &Query, game: &Game, thinking: &mut Thinking) -> Result<String, Box<dyn Error>> {
    let position = game.position();
    Ok(match *query {
        Query::Move { level, .. } => {
            let cell =
                thinking.run(|engine, seed, budget| engine.choose_move(&position, level, seed, budget));
            cell.ok_or(MoveError::GameOver)?.to_string()
        }
        Query::Analyze { json, .. } => {
            let report = thinking.run(|engine, seed, budget| engine.report(&position, seed, budget));
            if json {
                serde_json::to_string(&AnalysisJson::new(game, report.as_ref()))?
            } else {
                report::analysis(&position, report.as_ref())
            }
        }
        Query::Review { json: true, .. } => {
            serde_json::to_string(&ReviewJson::new(game, &review(game, thinking.millis())))?
        }
        Query::Review { .. } => report::review(&review(game, thinking.millis())),
    })
}
