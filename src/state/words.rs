//! The game in sentences.

use std::fmt::Display;

use tictactoe_game::{Cell, Outcome, Position, Series};

/// A name and the words that follow it. They stay apart so that the name can be set off as text
/// with its own direction and length.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Clause {
    pub(crate) name: String,
    /// Such as "'s", which must stay on the name's line.
    pub(crate) ending: &'static str,
    pub(crate) words: String,
}

impl Clause {
    pub(crate) fn new(name: &str, words: &str) -> Self {
        Self { name: name.to_owned(), ending: "", words: words.to_owned() }
    }
}

pub(crate) fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

/// An error's message as a sentence of its own.
pub(crate) fn sentence(message: &dyn Display) -> String {
    capitalised(format!("{message}."))
}

pub(super) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// What just happened in `position`, which is one of the series' round, and what comes next.
pub(crate) fn status(series: &Series, position: &Position) -> [Clause; 2] {
    let Some(mover) = position.to_move().map(|side| series.seat_of(side)) else {
        let result = match series.outcome() {
            Some(Outcome::Won { seat, moves }) => {
                Clause::new(series.name(seat), &format!(" has won in {moves} moves."))
            }
            _ => Clause::new("", "It was a tie."),
        };
        return [result, Clause::default()];
    };
    let last = position.last_move().map(|cell| {
        let won_board = position.small_board_of(cell).filter(|&board| position.winner_of(board).is_some());
        let feat = won_board.map(|board| format!(" and wins the {board} board")).unwrap_or_default();
        Clause::new(series.name(!mover), &format!(" moves to {}{feat}. ", place(cell)))
    });
    let played = series.game().moves().len();
    let next = if position.plies() < played {
        Clause::new("", &format!("Looking back at move {} of {played}.", position.plies()))
    } else {
        let words = format!(" turn.{}", where_to_play(position));
        Clause { ending: "'s", ..Clause::new(series.name(mover), &words) }
    };
    [last.unwrap_or_default(), next]
}

fn where_to_play(position: &Position) -> String {
    match position.due_board() {
        Some(board) => format!(" Play in the {board} board."),
        None if position.small_boards().next().is_some() => " Play in any open board.".to_owned(),
        None => String::new(),
    }
}
