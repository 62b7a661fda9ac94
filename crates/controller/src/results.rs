//! Passing a job's result to whoever was waiting, and keeping track of whether the search works.

use std::time::Duration;

use tictactoe_worker::Request;

use crate::computer::DueMove;
use crate::daily::Daily;
use crate::forms::Draft;
use crate::jobs::Client;
use crate::{Controller, Job, JobResult, Notice, Ticket};

/// Time to download the worker on a slow line, and then as long again to search.
const USUAL_PATIENCE: Duration = Duration::from_secs(15);
/// Once a download has stalled, the next tries hold up the game for no longer than a search would.
const RETRY_PATIENCE: Duration = Duration::from_secs(1);
/// Advice is a fixed amount of work, about a second's, which the slowest device must be left to finish.
const WORK_PATIENCE: Duration = Duration::from_secs(120);

/// How long a [`Job::Search`] waits, counting only time spent awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// For the worker to load. After that the job has [stalled](JobResult::Stalled).
    pub to_load: Duration,
    /// For its reply. After that the job has failed.
    pub to_reply: Duration,
}

impl Controller {
    /// For a search that starts now.
    pub const fn patience(&self, request: &Request) -> Patience {
        Patience {
            to_load: if self.is_search_stalled { RETRY_PATIENCE } else { USUAL_PATIENCE },
            to_reply: if matches!(request, Request::Move { .. }) { USUAL_PATIENCE } else { WORK_PATIENCE },
        }
    }

    pub(crate) fn finish(&mut self, ticket: Ticket, result: JobResult) {
        let Some((client, job)) = self.jobs.finish(ticket) else { return };
        self.is_search_stalled |= result == JobResult::Stalled;
        match (&result, &job, client) {
            (JobResult::Replied(_), ..) => self.search_is_back(),
            (_, Job::Search(_), Client::Computer(_)) => self.notices.post(Notice::NoSearchForMove),
            (_, Job::Search(_), Client::Advice) => self.notices.post(Notice::NoSearchForAdvice),
            _ => {}
        }
        match client {
            Client::Computer(_) => {
                if let Some((DueMove { game, level, .. }, cell)) = self.computer.hear(&job, &result)
                    && self.games.on_show_mut().play_computer(level, &game, cell)
                {
                    self.witness_move();
                }
            }
            Client::Advice => self.hear_advice(&job, result),
            Client::Share | Client::SharePuzzle => self.moment.hear_of_sending(client, job, &result),
            Client::Daily => self.hear_of_puzzle(&job, result),
            Client::Minute(_) => self.games.daily_mut().into_iter().for_each(Daily::end_minute),
            Client::Confirmation => self.moment.end_preview(),
            Client::Invitation => {
                if let Some(Draft::Invitation(draft)) = self.form.as_mut().map(|form| &mut form.draft) {
                    draft.hear(&job, &result);
                }
            }
            Client::Language => self.hear_of_language(job, &result),
            Client::Relay => self.change_live(|live| live.connection.lose(None)),
            Client::RelayAlarm(_) => self.change_live(|live| live.connection.ring()),
        }
    }

    pub(crate) fn search_is_back(&mut self) {
        self.is_search_stalled = false;
        self.notices.withdraw(|notice| {
            matches!(notice, Notice::NoSearchForMove | Notice::NoSearchForAdvice | Notice::NoSearchForPuzzle)
        });
        self.moment.ask_coach_again();
    }
}
