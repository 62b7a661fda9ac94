//! What the player can do while looking over a game. None of it changes the game.

use tictactoe_game::Series;

use super::advisor::Advisor;
use super::moves::Step;
use super::practice;
use super::state::{AnalysisState, Why};
use super::study::Panel;
use crate::common::{Context, Control, GameSession, Turn};

/// Looking over the game on show. Hint is an [action](crate::Action), since a screen may have hints of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisEvent {
    /// Turns the coach on or off.
    SetCoach(bool),
    /// Plays out how the position on show stands, or puts that away.
    Why,
    /// Plays out what was wrong with the move that followed this many moves, or puts that away.
    WhyNot(usize),
    /// Opens the move list, or closes it.
    ToggleMoves,
    /// Opens "How to play", or closes it.
    ToggleHelp,
    /// Opens the review, and sets it going.
    Review,
    /// Stops the review, keeping what it has found.
    StopReview,
    /// Lists every turning point.
    ListAll,
    /// Closes whichever panel is open.
    Close,
    /// Shows the position after this many moves.
    LookAt(usize),
    /// Shows the position that is a step from the one on show.
    Step(Step),
    /// Shows the latest position again.
    ReturnToPlay,
    /// Starts practice from the mistake that followed this many moves.
    TryAgain(usize),
    /// Starts practice from the position on show, if that is an earlier one or a friend's turn.
    PlayFromHere,
}

pub(crate) enum AnalysisRequest {
    /// Remember this choice.
    SetCoach(bool),
    /// Open this game for practice.
    Practise(Box<Series>),
}

impl Advisor<'_> {
    pub(crate) fn allows(&self, event: AnalysisEvent) -> bool {
        let (session, has_review) = (self.session, self.study().panel() == Some(Panel::Review));
        match event {
            AnalysisEvent::SetCoach(_) => self.is_allowed,
            AnalysisEvent::Why => self.can_explain(),
            AnalysisEvent::WhyNot(plies) => has_review && plies < session.plies(),
            AnalysisEvent::Review => self.can_review(),
            AnalysisEvent::Step(step) => {
                step.plies_in(session) != session.looking_back().unwrap_or(session.plies())
            }
            AnalysisEvent::TryAgain(plies) => {
                has_review && practice::start_at_mistake(session, plies).is_some()
            }
            AnalysisEvent::PlayFromHere => {
                self.is_allowed && matches!(session.turn(), Turn::LookingBack | Turn::Of(_, Control::Remote))
            }
            AnalysisEvent::ToggleMoves
            | AnalysisEvent::ToggleHelp
            | AnalysisEvent::StopReview
            | AnalysisEvent::ListAll
            | AnalysisEvent::Close
            | AnalysisEvent::LookAt(_)
            | AnalysisEvent::ReturnToPlay => true,
        }
    }
}

impl AnalysisState {
    pub(crate) fn update(
        &mut self,
        event: AnalysisEvent,
        session: &mut GameSession,
        cx: &mut Context,
    ) -> Option<AnalysisRequest> {
        self.study.follow(session.series().game());
        let panel = self.study.panel();
        let toggled = |wanted: Panel| (panel != Some(wanted)).then_some(wanted);
        let practise = |start: Series| AnalysisRequest::Practise(Box::new(start));
        match event {
            AnalysisEvent::SetCoach(is_on) => {
                self.forget_failure();
                return Some(AnalysisRequest::SetCoach(is_on));
            }
            AnalysisEvent::Why => {
                self.toggle_why(Why::Position, &mut cx.feedback);
                cx.reveal_board();
            }
            AnalysisEvent::WhyNot(plies) => {
                self.study.look_at(plies, session);
                cx.feedback.follow(session);
                self.toggle_why(Why::NextMove, &mut cx.feedback);
                cx.reveal_board();
            }
            AnalysisEvent::ToggleMoves => self.study.show_panel(toggled(Panel::Moves), session),
            AnalysisEvent::ToggleHelp => self.study.show_panel(toggled(Panel::Help), session),
            AnalysisEvent::Review => self.study.start_review(),
            AnalysisEvent::StopReview => self.study.is_review_stopped = true,
            AnalysisEvent::ListAll => self.study.lists_all = true,
            AnalysisEvent::Close => {
                self.study.show_panel(None, session);
                cx.focus_board();
            }
            AnalysisEvent::LookAt(plies) => {
                self.study.look_at(plies, session);
                // Even if the position is the same, the player now wants to see it, and not a hint or an explanation.
                cx.feedback.clear();
            }
            AnalysisEvent::Step(step) => self.study.look_at(step.plies_in(session), session),
            AnalysisEvent::ReturnToPlay => {
                session.return_to_play();
                cx.focus_board();
            }
            AnalysisEvent::TryAgain(plies) => {
                return practice::start_at_mistake(session, plies).map(practise);
            }
            AnalysisEvent::PlayFromHere => {
                return Some(practise(practice::start_at_position_on_show(session)));
            }
        }
        None
    }
}
