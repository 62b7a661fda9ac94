//! An analysis or a review, for people to read. The first side is `x` and the second `o`.

use std::collections::BTreeMap;

use tictactoe_engine::study::{RatedMove, Swing};
use tictactoe_engine::{BestLine, Chance, Mistake, Report, Value};
use tictactoe_game::{Cell, Game, Import, Position, Side, StatedResult, Status, WonBy};

use crate::drawing::{self, Label, MARK_STYLES};
use crate::review::ReviewResult;

const MAX_LISTED: usize = 5;
const LEGEND: &str = "+N wins in N   = ties   -N loses in N   ? unknown   (N counts the winner's own moves)";

const fn letter(side: Side) -> &'static str {
    match side {
        Side::First => "x",
        Side::Second => "o",
    }
}

/// A line for the players of a record and one for its result, if it has those.
pub(crate) fn heading(Import { players, result, .. }: &Import) -> String {
    let named = |side: Side| Some(format!("{} is {}.", letter(side), players[side as usize].as_ref()?));
    let players = Vec::from_iter([Side::First, Side::Second].into_iter().filter_map(named)).join(" ");
    let result = match *result {
        Some(StatedResult::Won { winner, by }) => {
            let how = match by {
                Some(WonBy::Resignation) => " by resignation",
                Some(WonBy::Time) => " on time",
                Some(WonBy::Forfeit) => " by forfeit",
                None => "",
            };
            format!("The record says that {} won{how}.", letter(winner))
        }
        Some(StatedResult::Tied) => "The record says that it was a tie.".to_owned(),
        None => String::new(),
    };
    [players, result].into_iter().filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

/// A finished game has no report.
pub(crate) fn analysis(position: &Position, report: Option<&Report>) -> String {
    let signs = report.map(signs).unwrap_or_default();
    let label = |cell| match position.mark_at(cell) {
        Some(side) => Label::mark(position, cell, letter(side), MARK_STYLES[side as usize]),
        None if position.foul_at(cell).is_some() => Label::plain(drawing::FORBIDDEN),
        None => Label::plain(signs.get(&cell).map_or(".", String::as_str)),
    };
    let labels: Vec<Label> = position.rules().cells().map(label).collect();
    let board = drawing::lettered(position, &labels, drawing::widest(&labels).max(2));
    let verdict = match (position.status(), report) {
        (&Status::Playing { to_move }, Some(report)) => outlook(letter(to_move), report),
        (Status::Playing { to_move }, None) => format!("{} to move.", letter(*to_move)),
        (Status::Won { winner, .. }, _) => format!("{} has won.", letter(*winner)),
        (Status::Drawn, _) => "It was a tie.".to_owned(),
    };
    drawing::footnotes(position).fold(format!("{board}\n\n{verdict}"), |text, note| format!("{text}\n{note}"))
}

fn signs(report: &Report) -> BTreeMap<Cell, String> {
    let moves = report.analysis().moves();
    // When most cells are unknown, question marks would hide the few that have a value.
    let marks_unknown = 2 * moves.iter().filter(|(_, value)| *value == Value::Unknown).count() < moves.len();
    let sign = |&(cell, value): &(Cell, Value)| {
        let count = value.winners_moves().unwrap_or_default();
        let sign = match (value, report.chance_of(cell)) {
            (Value::Win { .. }, _) => format!("+{count}"),
            (Value::Loss { .. }, _) => format!("-{count}"),
            (Value::Draw, _) => "=".to_owned(),
            (Value::Unknown, Some(chance)) => format!("{}%", chance.percent()),
            (Value::Unknown, None) => marks_unknown.then(|| "?".to_owned())?,
        };
        Some((cell, sign))
    };
    moves.iter().filter_map(sign).collect()
}

fn outlook(mover: &str, report: &Report) -> String {
    let value = report.analysis().value().unwrap_or(Value::Unknown);
    let is_candidate = |other: &RatedMove| match value {
        Value::Unknown => !matches!(other.value, Value::Loss { .. }),
        proved => other.value == proved,
    };
    let best =
        Vec::from_iter(report.ranked().filter(is_candidate).take(MAX_LISTED).map(move_with_value)).join(", ");
    let line = Vec::from_iter(report.continuation().iter().map(Cell::to_string)).join(" ");
    let (standing, estimates) = match value {
        Value::Unknown => (
            format!("about {}% of the points, and the result is not proved", report.chance().percent()),
            format!("\nN% is an estimate of {mover}'s share of the points after that move."),
        ),
        proved => (proved.to_string(), String::new()),
    };
    let lines = best_lines(report);
    format!(
        "{mover} to move: {standing}.\nBest moves: {best}.\nExpected line: {line}\n{lines}\n{LEGEND}{estimates}"
    )
}

/// A heading, and a row for each line.
pub(crate) fn best_lines(report: &Report) -> String {
    let heading =
        report.depth().map_or("Best lines:".to_owned(), |depth| format!("Best lines, at depth {depth}:"));
    let row = |BestLine { moves, value, chance, .. }| {
        format!("\n  {:<11} {}", worth(value, chance), Cell::list(&moves).replace(',', " "))
    };
    heading + &String::from_iter(report.best_lines().into_iter().map(row))
}

fn move_with_value(RatedMove { cell, value, chance }: RatedMove) -> String {
    format!("{cell} ({})", worth(value, chance))
}

fn worth(value: Value, chance: Chance) -> String {
    if value == Value::Unknown { format!("about {}%", chance.percent()) } else { value.to_string() }
}

pub(crate) fn review(
    game: &Game,
    ReviewResult { mistakes, swings, lost_from_the_start }: &ReviewResult,
) -> String {
    let is_new = |swing: &&Swing| mistakes.iter().all(|&(plies, _)| plies != swing.plies);
    let mut lines = Vec::from_iter(mistakes.iter().map(|found| mistake(game, found)));
    lines.extend(swings.iter().filter(is_new).map(|found| swing(game, found)));
    lines.extend(
        lost_from_the_start.map(|side| format!("The game was lost for {} from the start.", letter(side))),
    );
    if lines.is_empty() { "No move was found to change the result.".to_owned() } else { lines.join("\n") }
}

fn mistake(game: &Game, &(plies, mistake): &(usize, Mistake)) -> String {
    let Mistake { played, played_value, better, better_value, .. } = mistake;
    let (number, side, fault) = (plies + 1, letter(game.side_after(plies)), mistake.fault());
    format!(
        "Move {number}: {side} {fault} with {played} ({played_value}). Better: {better} ({better_value})."
    )
}

fn swing(game: &Game, &Swing { plies, played, better }: &Swing) -> String {
    let (number, side) = (plies + 1, letter(game.side_after(plies)));
    format!(
        "Move {number}: {side} seems to have lost ground with {}. Better: {}.",
        move_with_value(played),
        move_with_value(better)
    )
}
