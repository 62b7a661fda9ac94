//! The one analysis behind Coach, Hint, "Why?" and Review, and which of them it works for next.
//!
//! None of the four keeps an answer. Each is read from the notebook whenever it is shown, so they agree.

use tictactoe_engine::study::{AnalysisCache, Effort, ReportRequest};
use tictactoe_engine::{Report, Value};
use tictactoe_game::Game;
use tictactoe_worker::{Reply, Request};

use crate::moment::Why;
use crate::sitting::{Control, Turn};
use crate::{Controller, Job, JobResult};

impl Controller {
    /// One at a time, so that one worker serves them all.
    pub(crate) fn next_question(&self) -> Option<ReportRequest> {
        let shown = self.games.on_show().shown();
        let is_awaited = self.moment.wants_hint() && self.hint_report().is_none();
        let is_coached = self.is_coaching() && !self.moment.has_coach_failed();
        let explained = self.explained_game().filter(|game| self.report_to_explain(game).is_none());
        let wanted = explained.into_iter().chain((is_awaited || is_coached).then_some(shown));
        let mut questions = wanted.filter_map(|game| self.notebook.request(&game, Effort::Full));
        questions
            .next()
            .or_else(|| self.review_question().filter(|_| self.games.on_show().study.is_reviewing()))
    }

    /// A review starts from nothing, since what the coach had time for during play depends on the device.
    pub(crate) fn settle_review(&mut self) {
        let sitting = self.games.on_show();
        if sitting.study.is_reviewing() && self.reviewed.as_ref() != Some(sitting.series().game()) {
            (self.notebook, self.reviewed) =
                (AnalysisCache::default(), Some(sitting.series().game().clone()));
        }
    }

    pub(crate) fn review_question(&self) -> Option<ReportRequest> {
        self.notebook.request_for_review(self.games.on_show().series().game())
    }

    pub(crate) fn hear_advice(&mut self, job: &Job, result: JobResult) {
        match (job, result) {
            (
                Job::Search(Request::Report(question)),
                JobResult::Replied(Reply::Report(Some(report), effort)),
            ) => {
                self.notebook.store(question.game(), effort, report);
            }
            _ => {
                self.moment.give_up_advice();
                self.games.on_show_mut().study.stop();
            }
        }
    }

    pub(crate) fn is_coaching(&self) -> bool {
        let turn = self.games.on_show().turn();
        self.games.has_coach() && matches!(turn, Turn::Of(_, Control::Person) | Turn::LookingBack)
    }

    pub(crate) fn report_on(&self, game: &Game) -> Option<&Report> {
        self.notebook.report(game.rules(), game.moves())
    }

    /// A hint is read out, so it waits until it is unlikely to change.
    pub(crate) fn hint_report(&self) -> Option<&Report> {
        let is_obvious = |report: &Report| {
            let moves = report.analysis().moves().iter();
            let is_forced = moves.filter(|(_, value)| !matches!(value, Value::Loss { .. })).count() <= 1;
            is_forced || matches!(report.analysis().value(), Some(Value::Win { plies: ..=3 }))
        };
        let shown = self.games.on_show().shown();
        self.report_on(&shown)
            .filter(|report| self.moment.wants_hint() && (is_obvious(report) || self.is_final(&shown)))
    }

    /// The game whose best play "Why?" shows, if it has been asked.
    pub(crate) fn explained_game(&self) -> Option<Game> {
        let sitting = self.games.on_show();
        Some(match self.moment.why()? {
            Why::Position => sitting.shown(),
            Why::NextMove => sitting.series().game().up_to(sitting.shown().moves().len() + 1),
        })
    }

    /// An explanation waits too, so that it does not change as it plays.
    pub(crate) fn report_to_explain(&self, game: &Game) -> Option<&Report> {
        self.report_on(game).filter(|_| self.is_final(game))
    }

    fn is_final(&self, game: &Game) -> bool {
        self.notebook.request(game, Effort::Full).is_none()
    }
}
