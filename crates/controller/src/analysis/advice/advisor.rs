//! Reading the cache for the game on show, and choosing what to search next.

use tictactoe_engine::study::Effort;
use tictactoe_engine::{Report, Value};
use tictactoe_game::Game;
use tictactoe_worker::Request;

use crate::analysis::board::AnalysisBoard;
use crate::analysis::state::{AnalysisState, Why};
use crate::common::{Feedback, GameSession, Job, Screen, WantedJob};

/// The analysis, together with the game that it is about.
#[derive(Clone, Copy)]
pub(crate) struct Advisor<'a> {
    pub(in crate::analysis) analysis: &'a AnalysisState,
    pub(in crate::analysis) session: &'a GameSession,
    pub(in crate::analysis) feedback: &'a Feedback,
    /// The screen allows analysis.
    pub(in crate::analysis) is_allowed: bool,
    /// It allows the coach too.
    pub(in crate::analysis) can_coach: bool,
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
        let (is_allowed, can_coach) = (screen.allows_analysis(), screen.allows_coach());
        Self {
            analysis,
            session: screen.session(),
            feedback,
            is_allowed,
            can_coach,
            has_coach: can_coach && wants_coach,
        }
    }

    /// "Why?" and Hint come first, unless the review has the same search under way. The coach waits for the review,
    /// whose findings would otherwise depend on which of their reports came first.
    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        let (cache, may_ask) = (&self.analysis.cache, !self.analysis.has_failed(self.feedback));
        let is_reviewing = self.analysis.is_reviewing() && !self.analysis.batch.is_done();
        let is_hint_awaited = self.feedback.wants_hint() && self.hint_report().is_none();
        let is_coached = self.is_coaching() && !is_reviewing && may_ask;
        let explained = self.explained_game().filter(|game| self.final_report_on(game).is_none());
        let mut wanted =
            explained.into_iter().chain((is_hint_awaited || is_coached).then(|| self.session.shown()));
        // The engine's lines are about the same position, and more than is needed for those.
        let request = (self.engine_request().filter(|_| may_ask))
            .or_else(|| wanted.find_map(|game| cache.request(&game, Effort::Full)))
            .or_else(|| self.retry_request().filter(|_| may_ask));
        let search = |request| Job::Search(Request::Report(request)).into();
        if let Some(request) = request.filter(|request| self.analysis.place_in_review(request).is_none()) {
            return vec![search(request)];
        }
        let workers = if is_reviewing { self.analysis.workers } else { 0 };
        self.analysis.batch.unanswered().take(workers).cloned().map(search).collect()
    }

    pub(in crate::analysis) const fn board(&self) -> Option<&'a AnalysisBoard> {
        self.analysis.board.as_ref()
    }

    pub(in crate::analysis) fn why(&self) -> Option<Why> {
        self.analysis.why(self.feedback)
    }

    pub(in crate::analysis) fn is_coaching(&self) -> bool {
        self.has_coach && self.session.is_persons_turn()
    }

    pub(in crate::analysis) fn can_explain(&self) -> bool {
        self.is_allowed && self.session.is_persons_turn()
    }

    pub(in crate::analysis) fn report_on(&self, game: &Game) -> Option<&'a Report> {
        self.analysis.cache.report(game.setup(), game.moves())
    }

    /// One that no further search will change. An explanation waits for it, so that it does not change as it plays.
    pub(in crate::analysis) fn final_report_on(&self, game: &Game) -> Option<&'a Report> {
        self.report_on(game).filter(|_| self.analysis.cache.request(game, Effort::Full).is_none())
    }

    /// A hint is read out, so it too waits for the final report, unless the move is obvious.
    pub(in crate::analysis) fn hint_report(&self) -> Option<&'a Report> {
        let is_obvious = |report: &&Report| {
            let moves = report.analysis().moves().iter();
            let is_forced = moves.filter(|(_, value)| !matches!(value, Value::Loss { .. })).count() <= 1;
            is_forced || matches!(report.analysis().value(), Some(Value::Win { plies: ..=3 }))
        };
        let shown = self.feedback.wants_hint().then(|| self.session.shown())?;
        self.report_on(&shown).filter(is_obvious).or_else(|| self.final_report_on(&shown))
    }

    /// The game whose best play "Why?" shows, if it has been asked.
    pub(in crate::analysis) fn explained_game(&self) -> Option<Game> {
        Some(match self.why()? {
            Why::Position => self.session.shown(),
            Why::NextMove => {
                self.session.shown().with_moves(self.board()?.reviewed_line().get(..=self.session.plies())?)
            }
        })
    }
}
