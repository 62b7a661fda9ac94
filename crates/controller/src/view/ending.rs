//! The end of a round.

use tictactoe_game::{Mark, Seat};

use crate::{Controller, Ending, PageView, StatusMessage};

/// The end of a round, while its last position is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndingView {
    /// How it went.
    pub ending: Ending,
    /// It has just been played here, and so is worth some movement.
    pub is_fresh: bool,
    /// "Play again" draws the eye whenever this grows.
    pub nudges: u32,
}

impl PageView {
    /// The mark of a person who has just won.
    pub fn celebrated_mark(&self) -> Option<Mark> {
        match self.ending.filter(|view| view.is_fresh)?.ending {
            Ending::Win(seat) => Some(self.cards[seat].mark),
            Ending::Loss(_) | Ending::Tie => None,
        }
    }

    /// The ending to say a word about, until "Play again" or the friend needs its line.
    pub fn ending_to_remark_on(&self) -> Option<Ending> {
        let has_tidings = matches!(&self.status, StatusMessage::Report(report) if report.tidings.is_some());
        Some(self.ending.filter(|view| view.nudges == 0 && !has_tidings)?.ending)
    }

    /// Whether the round on show gave a point to this seat or, with `None`, to the ties.
    pub fn has_scored(&self, seat: Option<Seat>) -> bool {
        (self.visit.is_none() || self.live.is_some())
            && self.ending.is_some_and(|view| view.ending.winner() == seat)
    }
}

impl Controller {
    pub(super) fn ending_view(&self) -> Option<EndingView> {
        let ending = Ending::of(self.games.on_show())?;
        Some(EndingView { ending, is_fresh: self.moment.is_witnessed(), nudges: self.moment.nudges() })
    }
}
