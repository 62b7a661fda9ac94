//! A finished round, with what its row in the list shows.

use tictactoe_game::{Level, Mark, Outcome, PerSeat, Seat, Series};

use crate::common::{PlayerName, Timestamp};

/// One finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    /// As it was when the round ended.
    pub series: Series,
    /// When that was.
    pub ended: Timestamp,
    /// Who played.
    pub names: PerSeat<PlayerName>,
    /// The winner's seat and mark, unless it was a tie.
    pub winner: Option<(Seat, Mark)>,
    /// The level that it counts for, if the computer played.
    pub level: Option<Level>,
}

impl RecentGame {
    pub(super) fn new(series: Series, ended: Timestamp) -> Self {
        let winner = match series.outcome() {
            Some(Outcome::Won { seat, .. }) => Some((seat, series.mark(seat))),
            Some(Outcome::Tied) | None => None,
        };
        Self { names: PlayerName::of_both(&series), level: series.counted_level(), series, ended, winner }
    }
}
