//! `move`, `analyze` and `review`: a game in, an answer out.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytesBuilder;
use tictactoe_engine::{Mistake, analyze, choose_move, review_move};
use tictactoe_game::{Game, MoveError};

use crate::arguments::{Command, Question};
use crate::json::{AnalysisJson, ErrorJson, ReviewJson};
use crate::lines::next_line;
use crate::report;
use crate::thinking::Thinking;

pub(crate) fn run(
    command: &Command,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<ExitCode> {
    let (Question { game, search }, is_json) = match command {
        Command::Move { question, .. } => (question, false),
        Command::Analyze { question, json } | Command::Review { question, json } => (question, *json),
    };
    // Each game starts from the seed afresh, so its answer does not depend on the lines before it.
    let respond = |text: &str| answer(command, &text.parse()?, &mut Thinking::new(*search));
    if game != "-" {
        return match respond(game) {
            Ok(answer) => writeln!(output, "{answer}").map(|()| ExitCode::SUCCESS),
            Err(error) => Ok(crate::fail(&*error)),
        };
    }

    // Windows PowerShell writes files as UTF-16.
    let mut decoded = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input));
    let mut exit_code = ExitCode::SUCCESS;
    // CRLF then reads as a line and a blank one, which is skipped.
    while let Some(line) = next_line(&mut decoded, b"\r\n")? {
        if line.as_ref().is_ok_and(String::is_empty) {
            continue;
        }
        match line.map_err(Box::from).and_then(|text| respond(&text)) {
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

fn answer(command: &Command, game: &Game, thinking: &mut Thinking) -> Result<String, Box<dyn Error>> {
    let position = game.position();
    Ok(match *command {
        Command::Move { level, .. } => {
            let cell = thinking.run(|seed, budget| choose_move(&position, level, seed, budget));
            cell.ok_or(MoveError::GameOver)?.to_string()
        }
        Command::Analyze { json, .. } => {
            let analysis = thinking.run(|_, budget| analyze(&position, budget));
            if json {
                serde_json::to_string(&AnalysisJson::new(game, &analysis))?
            } else {
                report::analysis(&position, &analysis)
            }
        }
        Command::Review { json, .. } => {
            let judge = |plies| Some((plies, thinking.run(|_, budget| review_move(game, plies, budget))?));
            let mistakes: Vec<(usize, Mistake)> = (0..game.moves().len()).filter_map(judge).collect();
            if json {
                serde_json::to_string(&ReviewJson::new(game, &mistakes))?
            } else {
                report::review(&mistakes)
            }
        }
    })
}
