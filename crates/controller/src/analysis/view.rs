//! What the analysis adds to the page.

use super::advisor::Advisor;
use super::coach::CoachView;
use super::event::AnalysisEvent;
use super::moves::{MoveEntry, Step};
use super::review::ReviewView;
use super::study::Panel;
use crate::common::Turn;

/// The coach and the panels. A part that is `None` is not on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisView {
    /// Which controls apply.
    pub controls: AnalysisControls,
    /// What the coach says besides its signs.
    pub coach: Option<CoachView>,
    /// The move list: the empty board, and then the position after each move.
    pub moves: Option<Vec<MoveEntry>>,
    /// The review, which always has the move list with it.
    pub review: Option<ReviewView>,
    /// Whether "How to play" is open.
    pub has_help: bool,
}

/// Which of the controls for looking over a game apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalysisControls {
    /// "Coach".
    pub can_coach: bool,
    /// "Coach" is ticked.
    pub has_coach: bool,
    /// "Moves" has some to list, or a list to close.
    pub can_list_moves: bool,
    /// "Previous move".
    pub can_step_back: bool,
    /// "Next move".
    pub can_step_on: bool,
    /// "Play from here".
    pub can_play_from_here: bool,
    /// "Return to play".
    pub can_return_to_play: bool,
    /// "Review".
    pub can_review: bool,
}

impl AnalysisView {
    /// Whether the move list, the review or the help is open.
    pub const fn has_panel(&self) -> bool {
        self.moves.is_some() || self.has_help
    }
}

impl Advisor<'_> {
    pub(crate) fn view(&self) -> AnalysisView {
        let (session, panel) = (self.session, self.study().panel());
        let controls = AnalysisControls {
            can_coach: self.is_allowed,
            has_coach: self.has_coach,
            can_list_moves: session.plies() > 0 || panel == Some(Panel::Moves),
            can_step_back: self.allows(AnalysisEvent::Step(Step::Previous)),
            can_step_on: self.allows(AnalysisEvent::Step(Step::Next)),
            can_play_from_here: self.allows(AnalysisEvent::PlayFromHere),
            can_return_to_play: session.turn() == Turn::LookingBack,
            can_review: self.can_review() && panel != Some(Panel::Review),
        };
        AnalysisView {
            controls,
            coach: self.coach_view(),
            moves: self.study().has_move_list().then(|| MoveEntry::all(session.series())),
            review: self.review_view(),
            has_help: panel == Some(Panel::Help),
        }
    }
}
