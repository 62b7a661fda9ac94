//! An analysis or a review, for people to read. The first side is `x` and the second `o`.

use tictactoe_engine::study::{Appraisal, Swing};
use tictactoe_engine::{Analysis, Mistake, Value};
use tictactoe_game::{Position, Side, Status};

use crate::drawing::{self, Label, MARK_STYLES};
use crate::review::Findings;

const LEGEND: &str = "+N wins in N   = ties   -N loses in N   ? unknown   (N counts the winner's own moves)";

const fn letter(side: Side) -> &'static str {
    match side {
        Side::First => "x",
        Side::Second => "o",
    }
}

pub(crate) fn analysis(position: &Position, analysis: &Analysis) -> String {
    let label = |cell| match position.mark_at(cell) {
        Some(side) => Label::mark(position, cell, letter(side), MARK_STYLES[side as usize]),
        None => Label::plain(analysis.value_of(cell).map_or_else(|| ".".to_owned(), sign)),
    };
    let labels: Vec<Label> = position.rules().cells().map(label).collect();
    let board = drawing::lettered(position, &labels, drawing::widest(&labels).max(2));
    let verdict = match (position.status(), analysis.value()) {
        (Status::Playing { to_move }, None | Some(Value::Unknown)) => {
            format!("{} to move: the result is unknown.\n{LEGEND}", letter(*to_move))
        }
        (Status::Playing { to_move }, Some(value)) => {
            format!("{} to move: {value}.\n{LEGEND}", letter(*to_move))
        }
        (Status::Won { winner, .. }, _) => format!("{} has won.", letter(*winner)),
        (Status::Drawn, _) => "It was a tie.".to_owned(),
    };
    drawing::footnotes(position).fold(format!("{board}\n\n{verdict}"), |text, note| format!("{text}\n{note}"))
}

fn sign(value: Value) -> String {
    let moves = value.winners_moves().unwrap_or_default();
    match value {
        Value::Win { .. } => format!("+{moves}"),
        Value::Loss { .. } => format!("-{moves}"),
        Value::Draw => "=".to_owned(),
        Value::Unknown => "?".to_owned(),
    }
}

pub(crate) fn review(Findings { mistakes, swings, lost_from_the_start }: &Findings) -> String {
    let is_new = |swing: &&Swing| mistakes.iter().all(|&(plies, _)| plies != swing.plies);
    let mut lines =
        Vec::from_iter(mistakes.iter().map(mistake).chain(swings.iter().filter(is_new).map(swing)));
    lines.extend(
        lost_from_the_start.map(|side| format!("The game was lost for {} from the start.", letter(side))),
    );
    if lines.is_empty() { "No move was found to change the result.".to_owned() } else { lines.join("\n") }
}

fn mistake(&(plies, mistake): &(usize, Mistake)) -> String {
    let Mistake { played, played_value, better, better_value, .. } = mistake;
    let (number, side, fault) = (plies + 1, letter(Side::after(plies)), mistake.fault());
    format!(
        "Move {number}: {side} {fault} with {played} ({played_value}). Better: {better} ({better_value})."
    )
}

fn swing(&Swing { plies, played, better }: &Swing) -> String {
    let worth = |Appraisal { cell, value, chance }| match value {
        Value::Unknown => format!("{cell} (about {}%)", chance.percent()),
        proved => format!("{cell} ({proved})"),
    };
    let (number, side) = (plies + 1, letter(Side::after(plies)));
    format!(
        "Move {number}: {side} seems to have lost ground with {}. Better: {}.",
        worth(played),
        worth(better)
    )
}
