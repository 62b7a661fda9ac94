//! The move list.

use tictactoe_game::{Cell, Mark, Series, Side};

/// A position to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveEntry {
    /// How many moves it has.
    pub plies: usize,
    /// The last of them.
    pub played: Option<(Cell, Mark)>,
}

impl MoveEntry {
    pub(super) fn all(series: &Series) -> Vec<Self> {
        let moves = series.game().moves().iter().enumerate();
        let played =
            moves.map(|(index, &cell)| Some((cell, series.mark(series.seat_of(Side::after(index))))));
        [None].into_iter().chain(played).enumerate().map(|(plies, played)| Self { plies, played }).collect()
    }
}
