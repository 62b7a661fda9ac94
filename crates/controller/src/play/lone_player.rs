//! Someone alone, who has started a game for two and would wait for ever for a reply.

use tictactoe_game::{Level, Seat, Series, Side, StockName};

const OPPONENT: Level = Level::Normal;
/// Once the second move is made, there must be a second player.
const MOST_MOVES: usize = 1;

pub(super) fn may_be_waiting(series: &Series) -> bool {
    matches!(series.stock_name(Seat::Right), Some(StockName::Player(_) | StockName::SparePlayer))
        && series.plies_played() <= MOST_MOVES
}

/// Seating the computer clears the board, so the first move is made again, with the mark that it had.
pub(super) fn seat_computer(series: &mut Series) {
    let (first_move, mut settings) =
        (series.game().moves().get(series.opening_plies()).copied(), series.settings());
    settings.computer = Some(OPPONENT);
    // The score starts again, and with it the turns at starting and the order of even openings.
    if first_move.is_some() && settings.starter.is_none() {
        settings.left_mark = series.mark(series.seat_of(Side::First));
    }
    settings.even_opening =
        settings.even_opening.map(|first| first.wrapping_add((series.round() - 1) as u16));
    series.configure(settings);
    if let Some(cell) = first_move {
        let start = series.game().clone();
        // It was legal on this board, and one of the two is to move.
        let _ = series.play(cell).or_else(|_| series.play_computer(&start, cell));
    }
}
