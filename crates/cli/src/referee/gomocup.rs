//! The manager's side of the Gomocup protocol. It sends the whole board for every move.

use std::time::Instant;

use tictactoe_game::{Cell, Game, Rules, Variant};

use super::player::next_line;
use super::program::{Fault, Launcher, Program};

pub(super) fn can_play(rules: Rules) -> bool {
    rules.variant() == Variant::Standard && rules.in_a_row() == Rules::GOMOKU.in_a_row()
}

pub(super) fn start(launcher: &Launcher<'_>, rules: Rules) -> Result<Program, Fault> {
    let program = launcher.start(next_line, None)?;
    let question = match (rules.width(), rules.height()) {
        (width, height) if width == height => format!("START {width}\r\n"),
        (width, height) => format!("RECTSTART {width},{height}\r\n"),
    };
    let answer = ask(&program, question, |line| begins_with(line, &["MESSAGE", "DEBUG"]))?;
    if answer.eq_ignore_ascii_case("OK") {
        Ok(program)
    } else {
        Err(Fault::Illegal(answer, "that is not OK".to_owned()))
    }
}

pub(super) fn choose(program: &Program, game: &Game, think_ms: u128) -> Result<Cell, Fault> {
    // Rule 0 is five or more in a row. The engine's own stones are 1, and the last move was the other side's.
    let stone = |(index, cell): (usize, &Cell)| {
        format!("{},{},{}\r\n", cell.column(), cell.row(), 1 + (game.moves().len() - index) % 2)
    };
    let stones: String = game.moves().iter().enumerate().map(stone).collect();
    let settings = format!("INFO rule 0\r\nINFO timeout_match 0\r\nINFO timeout_turn {think_ms}\r\n");
    // An engine may complain of a setting and still move, as Rapfi does when asked just after its last move.
    let is_aside = |line: &str| begins_with(line, &["MESSAGE", "DEBUG", "UNKNOWN", "ERROR"]);
    let answer = ask(program, format!("{settings}BOARD\r\n{stones}DONE\r\n"), is_aside)?;

    let number = |text: &str| text.trim().parse().ok();
    let place = answer.split_once(',').and_then(|(column, row)| number(column).zip(number(row)));
    let cell = place.ok_or("that is not a cell; write one like 7,7");
    let cell =
        cell.and_then(|(column, row)| game.rules().cell(column, row).ok_or("that cell is off the board"));
    cell.map_err(|cause| Fault::Illegal(answer, cause.to_owned()))
}

fn ask(program: &Program, question: String, is_aside: fn(&str) -> bool) -> Result<String, Fault> {
    let asked = Instant::now();
    let mut line = program.ask(question)?;
    while is_aside(&line) {
        line = program.hear(asked)?;
    }
    Ok(line)
}

fn begins_with(line: &str, words: &[&str]) -> bool {
    line.split(' ').next().is_some_and(|first| words.iter().any(|word| word.eq_ignore_ascii_case(first)))
}
