//! Reading the cache for the game on show, and choosing what to search next.

use tictactoe_engine::study::Effort;
use tictactoe_engine::{Report, Value};
use tictactoe_game::Game;
use tictactoe_worker::Request;

use super::state::{AnalysisState, Why};
use super::study::Study;
use crate::common::{Control, Feedback, GameSession, Job, Screen, Turn, WantedJob};

/// The analysis, together with the game that it is about.
#[derive(Clone, Copy)]
pub(crate) struct Advisor<'a> {
    pub(super) analysis: &'a AnalysisState,
    pub(super) session: &'a GameSession,
    pub(super) feedback: &'a Feedback,
    /// The screen allows analysis.
    pub(super) is_allowed: bool,
    /// It does, and the player has turned the coach on.
    pub(crate) has_coach: bool,
}

impl<'a> Advisor<'a> {
    pub(crate) fn new(
        analysis: &'a AnalysisState,
        screen: &'a dyn Screen,
        feedback: &'a Feedback,
        wants_coach: bool,
    ) -> Self {
        let is_allowed = screen.allows_analysis();
        Self {
            analysis,
            session: screen.session(),
            feedback,
            is_allowed,
            has_coach: is_allowed && wants_coach,
        }
    }

    /// "Why?" and Hint come first, unless the review has the same search under way. The coach waits for the review,
    /// whose findings would otherwise depend on which of their reports came first.
    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        let is_reviewing = self.study().is_reviewing() && !self.analysis.batch.is_done();
        let is_hint_awaited = self.feedback.wants_hint() && self.hint_report().is_none();
        let is_coached = self.is_coaching() && !is_reviewing && !self.analysis.has_failed(self.feedback);
        let explained = self.explained_game().filter(|game| self.final_report_on(game).is_none());
        let mut wanted =
            explained.into_iter().chain((is_hint_awaited || is_coached).then(|| self.session.shown()));
        let search = |request| Job::Search(Request::Report(request)).into();
        let request = wanted.find_map(|game| self.analysis.cache.request(&game, Effort::Full));
        if let Some(request) = request.filter(|request| self.analysis.place_in_review(request).is_none()) {
            return vec![search(request)];
        }
        let workers = if is_reviewing { self.analysis.workers } else { 0 };
        self.analysis.batch.unanswered().take(workers).cloned().map(search).collect()
    }

    pub(super) const fn study(&self) -> &'a Study {
        &self.analysis.study
    }

    pub(super) fn why(&self) -> Option<Why> {
        self.analysis.why(self.feedback)
    }

    pub(super) fn is_coaching(&self) -> bool {
        self.has_coach && self.session.can_be_advised()
    }

    pub(super) fn can_explain(&self) -> bool {
        self.is_allowed && self.session.can_be_advised()
    }

    /// Not while the computer is to move, since its move would close the review again.
    pub(super) fn can_review(&self) -> bool {
        self.is_allowed
            && self.session.series().plies_played() > 0
            && !matches!(self.session.turn(), Turn::Of(_, Control::Computer(_)))
    }

    pub(super) fn report_on(&self, game: &Game) -> Option<&'a Report> {
        self.analysis.cache.report(game.rules(), game.moves())
    }

    /// One that no further search will change. An explanation waits for it, so that it does not change as it plays.
    pub(super) fn final_report_on(&self, game: &Game) -> Option<&'a Report> {
        self.report_on(game).filter(|_| self.analysis.cache.request(game, Effort::Full).is_none())
    }

    /// A hint is read out, so it too waits for the final report, unless the move is obvious.
    pub(super) fn hint_report(&self) -> Option<&'a Report> {
        let is_obvious = |report: &&Report| {
            let moves = report.analysis().moves().iter();
            let is_forced = moves.filter(|(_, value)| !matches!(value, Value::Loss { .. })).count() <= 1;
            is_forced || matches!(report.analysis().value(), Some(Value::Win { plies: ..=3 }))
        };
        let shown = self.feedback.wants_hint().then(|| self.session.shown())?;
        self.report_on(&shown).filter(is_obvious).or_else(|| self.final_report_on(&shown))
    }

    /// The game whose best play "Why?" shows, if it has been asked.
    pub(super) fn explained_game(&self) -> Option<Game> {
        Some(match self.why()? {
            Why::Position => self.session.shown(),
            Why::NextMove => self.session.series().game().up_to(self.session.shown().moves().len() + 1),
        })
    }
}
