//! What two players see after each move: the board in their own marks, and notes below it.

use tictactoe_game::{PerSeat, Position, Seat, Series, SmallBoard};
use unicode_width::UnicodeWidthStr;

use crate::drawing::{self, Label, MARK_STYLES, cell_name, is_numbered};
use crate::glyph::Glyph;

const SEATS: [Seat; 2] = [Seat::Left, Seat::Right];

pub(crate) fn screen(series: &Series, glyphs: &PerSeat<Glyph>) -> String {
    let position = series.game().position();
    let vanished = position.vanished().map(|cell| {
        let mover = series.seat_of(!position.turn());
        format!("The {} at {} vanishes.", glyphs[mover], cell_name(&position, cell))
    });
    let won_boards = SEATS.into_iter().filter_map(|seat| boards_won_by(seat, series, &position));
    let notes = vanished.into_iter().chain(won_boards).chain(drawing::footnotes(&position));
    notes.fold(format!("\n{}\n", board(series, &position, glyphs)), |text, note| format!("{text}\n{note}"))
}

fn board(series: &Series, position: &Position, glyphs: &PerSeat<Glyph>) -> String {
    let marks = SEATS.map(|seat| glyphs[seat].as_str());
    let empty = [".", "_", ","].into_iter().find(|dot| !marks.contains(dot)).unwrap_or_default();
    let label = |cell| match position.mark_at(cell).map(|side| series.seat_of(side)) {
        Some(seat) => Label::mark(position, cell, glyphs[seat].as_str(), MARK_STYLES[seat as usize]),
        None if is_numbered(position) => Label::plain(cell_name(position, cell)),
        None if position.foul_at(cell).is_some() && !marks.contains(&drawing::FORBIDDEN) => {
            Label::plain(drawing::FORBIDDEN)
        }
        None if position.to_move().is_some() && position.check(cell).is_err() => Label::plain(' '),
        None => Label::plain(empty),
    };
    let labels: Vec<Label> = position.rules().cells().map(label).collect();
    // Room for either mark from the start, so that the board keeps its shape.
    let mark_width = marks[0].width().max(marks[1].width());
    if is_numbered(position) {
        drawing::ruled(position, &labels, mark_width.max(labels.len().to_string().len()))
    } else {
        drawing::lettered(position, &labels, mark_width)
    }
}

fn boards_won_by(seat: Seat, series: &Series, position: &Position) -> Option<String> {
    let is_won =
        |&board: &SmallBoard| position.winner_of(board).map(|side| series.seat_of(side)) == Some(seat);
    let won: Vec<String> = position.small_boards().filter(is_won).map(|board| board.to_string()).collect();
    (!won.is_empty()).then(|| format!("Boards won by {}: {}", series.name(seat), won.join(", ")))
}
