//! An analysis or a review, for people to read. The first side is `x` and the second `o`.

use tictactoe_engine::{Analysis, Mistake, Value};
use tictactoe_game::{Position, Side, Status};

use crate::drawing::{self, Label, MARK_STYLES};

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
    format!("{board}\n\n{verdict}")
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

/// Each mistake comes with the number of moves before it.
pub(crate) fn review(mistakes: &[(usize, Mistake)]) -> String {
    if mistakes.is_empty() {
        return "No move was found to change the result.".to_owned();
    }
    let line = |&(plies, mistake): &(usize, Mistake)| {
        let Mistake { played, played_value, better, better_value, .. } = mistake;
        let (number, side, fault) = (plies + 1, letter(Side::after(plies)), mistake.fault());
        format!(
            "Move {number}: {side} {fault} with {played} ({played_value}). Better: {better} ({better_value})."
        )
    };
    mistakes.iter().map(line).collect::<Vec<_>>().join("\n")
}
