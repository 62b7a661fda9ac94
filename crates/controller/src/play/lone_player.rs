//! Someone alone, who has started a game for two and would wait for ever for a reply.

use tictactoe_game::{Level, Seat, Series, Side, StockName};

const OPPONENT: Level = Level::Normal;
/// Once the second move is made, there must be a second player.
const MOST_MOVES: usize = 1;

pub(super) fn may_be_waiting(series: &Series) -> bool {
    matches!(series.stock_name(Seat::Right), Some(StockName::Player(_) | StockName::SparePlayer))
        && series.game().moves().len() <= MOST_MOVES
}

/// Seating the computer clears the board, so the opening move is made again, with the mark that it had.
pub(super) fn seat_computer(series: &mut Series) {
    let (opening, mut settings) = (series.game().moves().first().copied(), series.settings());
    settings.computer = Some(OPPONENT);
    // The score starts again, and with it the turns at starting.
    if opening.is_some() && settings.starter.is_none() {
        settings.left_mark = series.mark(series.seat_of(Side::First));
    }
    series.configure(settings);
    if let Some(cell) = opening {
        let empty = series.game().clone();
        // It was legal on an empty board, and one of the two is to move.
        let _ = series.play(cell).or_else(|_| series.play_computer(&empty, cell));
    }
}
