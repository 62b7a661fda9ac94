//! What the engine has said, and what the player has asked of it.

use tictactoe_engine::study::{AnalysisCache, ReportRequest};
use tictactoe_game::Game;
use tictactoe_worker::{Reply, Request};

use super::batch::Batch;
use super::study::{Panel, Study};
use crate::common::{Feedback, GameSession, Job, JobResult};

/// Each worker has tables of its own, and a review's later batches are too small to keep more of them busy.
const MAX_WORKERS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct AnalysisState {
    /// That of the screen on show.
    pub(super) study: Study,
    /// Those of the screens beneath it, lowest first, which the player finds as they left them.
    covered: Vec<Study>,
    pub(super) cache: AnalysisCache,
    /// The game whose review the cache holds.
    reviewed: Option<Game>,
    /// What that review is searching. It is done only once the review is complete.
    pub(super) batch: Batch,
    /// How many of those searches run at once.
    pub(super) workers: usize,
    /// It holds while the feedback has this [request id](Feedback::request_id).
    why: Option<(Why, u32)>,
    /// The [position](Feedback::position_id) in which a search failed. The coach does not ask about it again.
    failed_in: Option<u32>,
}

/// What "Why?" was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    /// How the position on show stands.
    Position,
    /// What was wrong with the move that the game went on with.
    NextMove,
}

impl AnalysisState {
    pub(crate) fn new(cores: usize) -> Self {
        Self { workers: cores.clamp(1, MAX_WORKERS), ..Self::default() }
    }

    /// Is told how many screens lie over the lowest, whenever one has opened or closed.
    pub(crate) fn follow_screens(&mut self, depth: usize) {
        while self.covered.len() < depth {
            self.covered.push(std::mem::take(&mut self.study));
        }
        if let Some(uncovered) = self.covered.drain(depth..).next() {
            self.study = uncovered;
        }
    }

    /// From the lowest screen to the one on show.
    pub(crate) fn has_panel_on_each_screen(&self) -> impl Iterator<Item = bool> {
        self.covered.iter().chain([&self.study]).map(|study| study.panel().is_some())
    }

    pub(crate) fn has_review(&self) -> bool {
        self.study.panel() == Some(Panel::Review)
    }

    /// For a finished game that the player has come to, or come back to. A move list that was open stays.
    pub(crate) fn review_if_finished(&mut self, session: &mut GameSession) {
        self.study.follow(session.series().game());
        session.return_to_play();
        if session.is_over() && self.study.panel() != Some(Panel::Moves) {
            self.study.start_review();
        }
    }

    pub(super) fn why(&self, feedback: &Feedback) -> Option<Why> {
        self.why.filter(|&(_, id)| id == feedback.request_id()).map(|(why, _)| why)
    }

    /// Asking the same again puts the answer away.
    pub(super) fn toggle_why(&mut self, why: Why, feedback: &mut Feedback) {
        let is_new = self.why(feedback) != Some(why);
        feedback.begin_request();
        self.why = is_new.then_some((why, feedback.request_id()));
    }

    pub(super) fn has_failed(&self, feedback: &Feedback) -> bool {
        self.failed_in == Some(feedback.position_id())
    }

    /// Lets the coach ask again.
    pub(crate) const fn forget_failure(&mut self) {
        self.failed_in = None;
    }

    /// A review starts with an empty cache, since what the coach had time for during play depends on the device.
    pub(crate) fn settle(&mut self, session: &GameSession) {
        let game = session.series().game();
        self.study.follow(game);
        if !self.has_review() {
            return;
        }
        if self.reviewed.as_ref() != Some(game) {
            (self.cache, self.batch, self.reviewed) =
                (AnalysisCache::default(), Batch::default(), Some(game.clone()));
        }
        if self.batch.is_done() {
            self.batch = Batch::new(self.cache.requests_for_review(game, session.series().opening_plies()));
        }
    }

    /// The index of `request` in the batch of a review that is running.
    pub(super) fn place_in_review(&self, request: &ReportRequest) -> Option<usize> {
        self.batch.place_of(request).filter(|_| self.study.is_reviewing())
    }

    pub(crate) fn finish_job(&mut self, job: &Job, result: JobResult, feedback: &mut Feedback) {
        if let (
            Job::Search(Request::Report(request)),
            JobResult::Replied(Reply::Report(Some(report), effort)),
        ) = (job, result)
        {
            return match self.place_in_review(request) {
                Some(place) => self.batch.answer(place, report, effort, &mut self.cache),
                None => self.cache.store(request.game(), effort, report),
            };
        }
        feedback.give_up_hint();
        (self.why, self.failed_in) = (None, Some(feedback.position_id()));
        self.study.is_review_stopped = true;
    }
}
