//! The dialog "Share as a puzzle". It asks what whoever opens the link will ask, so the teacher sees their goal.

use tictactoe_engine::puzzle_verifier::NoPuzzle;
use tictactoe_game::Link;
use tictactoe_worker::{Reply, Request};

use super::link::PuzzleRoute;
use super::status::Task;
use crate::common::{Context, Job, JobResult};

#[derive(Clone, Debug)]
pub(super) struct SharePuzzle {
    pub(super) position: Link,
    state: SharePuzzleView,
    copying: Option<String>,
}

/// "Share as a puzzle".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SharePuzzleView {
    /// The engine is looking at the position.
    Checking,
    /// It could not run.
    NoSearch,
    /// The position makes no puzzle.
    Refused(NoPuzzle),
    /// It makes one.
    Ready {
        /// What whoever opens the link is asked.
        task: Task,
        /// The link.
        link: String,
        /// Whether "Copy link" has worked, once it has been tried.
        is_copied: Option<bool>,
    },
}

impl SharePuzzle {
    pub(super) const fn new(position: Link) -> Self {
        Self { position, state: SharePuzzleView::Checking, copying: None }
    }

    pub(super) fn copy(&mut self) {
        if let SharePuzzleView::Ready { link, is_copied, .. } = &mut self.state {
            (self.copying, *is_copied) = (Some(link.clone()), None);
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        match self.state {
            SharePuzzleView::Checking => Some(Job::Search(Request::Objective(self.position.game().clone()))),
            _ => self.copying.clone().map(Job::Copy),
        }
    }

    pub(super) fn finish_job(&mut self, result: &JobResult, cx: &Context) {
        match (&mut self.state, result) {
            (SharePuzzleView::Ready { is_copied, .. }, _) => {
                (self.copying, *is_copied) = (None, Some(*result == JobResult::Done))
            }
            (state, &JobResult::Replied(Reply::Objective(Ok(objective)))) => {
                let mark = self.position.game().position().turn().mark(self.position.first());
                let link = cx
                    .history
                    .link_to(&PuzzleRoute::Position(self.position.clone()).location())
                    .unwrap_or_default();
                *state = SharePuzzleView::Ready {
                    task: Task { mark, objective, is_only: false },
                    link,
                    is_copied: None,
                };
            }
            (state, &JobResult::Replied(Reply::Objective(Err(fault)))) => {
                *state = SharePuzzleView::Refused(fault)
            }
            (state, _) => *state = SharePuzzleView::NoSearch,
        }
    }

    pub(super) fn view(&self) -> SharePuzzleView {
        self.state.clone()
    }
}
