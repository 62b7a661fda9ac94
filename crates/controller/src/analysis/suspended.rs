//! A review that the player has left to play one of its mistakes as a puzzle, and can come back to.

use super::board::AnalysisBoard;
use super::state::AnalysisState;
use crate::common::Location;

#[derive(Clone, Debug)]
pub(crate) struct SuspendedReview {
    pub(super) board: AnalysisBoard,
    /// What follows the `#` in the address of the screen that it was open over, if anything.
    pub(crate) link: Option<String>,
}

impl SuspendedReview {
    /// `None` unless the board has a review.
    pub(super) fn new(board: AnalysisBoard, link: Option<String>) -> Option<Self> {
        board.has_review().then_some(Self { board, link })
    }
}

impl AnalysisState {
    pub(crate) const fn suspended_review(&self) -> Option<&SuspendedReview> {
        self.suspended.as_ref()
    }

    /// Closes the board over the screen at `location`, and keeps any review that it has.
    pub(crate) fn suspend_review(&mut self, location: &Location) {
        self.suspended = self.board.take().and_then(|board| SuspendedReview::new(board, location.fragment()));
    }

    /// Opens it again if it was over `location`, unless the link that led there has opened another analysis.
    pub(crate) fn resume_review(&mut self, location: &Location) {
        if let Some(review) = self.suspended.take_if(|review| review.link == location.fragment()) {
            self.board.get_or_insert(review.board);
        }
    }

    pub(crate) fn forget_suspended_review(&mut self) {
        self.suspended = None;
    }
}
