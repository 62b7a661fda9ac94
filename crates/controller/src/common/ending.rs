//! How a round's end, and each move before it, is marked.

use tictactoe_game::{Mark, Outcome, Seat};

use super::session::{Control, GameSession, Turn};

/// How a round ended, for the people at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// One of them won, or a player whom they are watching, at this seat.
    Win(Seat),
    /// They lost, to the computer or the remote player at this seat.
    Loss(Seat),
    /// Nobody won.
    Tie,
}

/// The end of a round, while its last position is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndingView {
    /// How it went.
    pub ending: Ending,
    /// The last move has just been made here, so the end is animated.
    pub is_fresh: bool,
    /// The mark of a person who has just won, for the confetti.
    pub celebrated: Option<Mark>,
    /// How often the finished board has been tapped. "Play again" draws the eye each time.
    pub taps: u32,
}

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This mark is drawn.
    Mark(Mark),
    /// A move ends the round.
    End(Ending),
    /// A friend has joined or is asking for something, or has moved in a game that is not on show.
    Chime,
}

impl Ending {
    /// `None` unless the position on show is the end of a round.
    pub(crate) fn of(session: &GameSession) -> Option<Self> {
        let outcome = session.series().outcome().filter(|_| session.turn() == Turn::Over)?;
        Some(match outcome {
            Outcome::Won { seat, .. } => match session.control(seat) {
                Control::Person => Self::Win(seat),
                // Somebody who only watches has not lost.
                Control::Remote if session.is_remote[!seat] => Self::Win(seat),
                Control::Computer(_) | Control::Remote => Self::Loss(seat),
            },
            Outcome::Tied => Self::Tie,
        })
    }

    /// The seat that gets the point, or `None` for a tie.
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) | Self::Loss(seat) => Some(seat),
            Self::Tie => None,
        }
    }
}

impl EndingView {
    pub(crate) fn of(session: &GameSession, is_fresh: bool, taps: u32) -> Option<Self> {
        let ending = Ending::of(session)?;
        let celebrated = match ending {
            Ending::Win(seat) => is_fresh.then(|| session.series().mark(seat)),
            Ending::Loss(_) | Ending::Tie => None,
        };
        Some(Self { ending, is_fresh, celebrated, taps })
    }
}

impl Sound {
    /// For the move that has just been made.
    pub(crate) fn of_last_move(session: &GameSession) -> Option<Self> {
        let series = session.series();
        let mark = series.to_move().map(|next| Self::Mark(series.mark(!next)));
        Ending::of(session).map(Self::End).or(mark)
    }
}
