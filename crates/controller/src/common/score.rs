//! The score card.

use tictactoe_game::{Mark, PerSeat, Seat};

use super::player_name::PlayerName;
use super::session::GameSession;

/// The score card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreView {
    /// The round in play, from 1.
    pub round: u64,
    /// Each seat's wins.
    pub tallies: PerSeat<SeatScore>,
    /// Rounds tied.
    pub ties: u32,
    /// The round on show counts towards it, so the number that its end adds to is highlighted.
    pub counts_round_on_show: bool,
}

/// One player's wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatScore {
    /// Whose.
    pub name: PlayerName,
    /// Their mark.
    pub mark: Mark,
    /// How many.
    pub wins: u32,
}

impl ScoreView {
    pub(crate) fn of(session: &GameSession) -> Self {
        let (series, score) = (session.series(), session.series().score());
        let tally = |seat: Seat| SeatScore {
            name: PlayerName::of(series, seat),
            mark: series.mark(seat),
            wins: score.wins(seat),
        };
        Self {
            round: series.round(),
            tallies: PerSeat::new(tally(Seat::Left), tally(Seat::Right)),
            ties: score.ties(),
            counts_round_on_show: true,
        }
    }
}
