//! How a round's end, and each move before it, is marked.

use tictactoe_game::{Mark, Outcome, Seat};

use crate::sitting::{Control, Sitting, Turn};

/// How a round ended, for the people at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// One of them won, at this seat.
    Win(Seat),
    /// They lost, to the computer or the distant friend at this seat.
    Loss(Seat),
    /// Nobody won.
    Tie,
}

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This mark is drawn.
    Mark(Mark),
    /// A move ends the round.
    End(Ending),
}

impl Ending {
    /// `None` unless the position on show is the end of a round.
    pub(crate) fn of(sitting: &Sitting) -> Option<Self> {
        let outcome = sitting.series().outcome().filter(|_| sitting.turn() == Turn::Over)?;
        Some(match outcome {
            Outcome::Won { seat, .. } => match sitting.control(seat) {
                Control::Person => Self::Win(seat),
                Control::Computer(_) | Control::Friend => Self::Loss(seat),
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

impl Sound {
    /// For the move that has just been made.
    pub(crate) fn of_last_move(sitting: &Sitting) -> Option<Self> {
        let series = sitting.series();
        let mark = series.to_move().map(|next| Self::Mark(series.mark(!next)));
        Ending::of(sitting).map(Self::End).or(mark)
    }
}
