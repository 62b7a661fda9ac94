//! A tab holds the controller's jobs until a test finishes them.

use std::time::Duration;

use tictactoe_controller::{BrowserEvent, Event, Job, JobResult, Ticket};
use tictactoe_engine::study::Effort;
use tictactoe_engine::{Budget, Engine, Networks};
use tictactoe_puzzles::{PuzzleGame, practice};
use tictactoe_worker::{Reply, Request, RequestHandler};

use super::{REVIEW, Tab};

impl Tab {
    /// Gives a job the result that it would have if all went well.
    pub fn finish(&mut self, ticket: Ticket) {
        let result = match &self.waiting[&ticket] {
            // A little of the work that is asked for is enough for what the page decides.
            Job::Search(Request::Report(request)) => {
                let mut engine = Engine::new();
                let report = engine.report_for(request, Budget::nodes(self.nodes));
                let most = if request.effort() > Effort::Full { Effort::EXHAUSTED } else { Effort::Full };
                let effort = if engine.was_cut_short() { request.effort() } else { most };
                JobResult::Replied(Reply::Report(report, effort))
            }
            Job::Search(request) => {
                // Each reading is far later, so a search that is not exact ends at once.
                let readings = std::cell::Cell::new(0);
                let clock = || Duration::from_secs(readings.replace(readings.get() + 1));
                let mut handler = RequestHandler::new(Networks::default());
                handler.begin(request.clone());
                JobResult::Replied(std::iter::repeat_with(|| handler.work(&clock)).flatten().next().unwrap())
            }
            Job::Download("puzzles-v1.txt") => JobResult::Loaded(tictactoe_puzzles::PUBLISHED.into()),
            Job::Download(file) => {
                let game =
                    PuzzleGame::ALL.into_iter().find(|&game| practice::file_of(game) == *file).unwrap();
                JobResult::Loaded(practice::published(game).into())
            }
            _ => JobResult::Done,
        };
        self.end(ticket, result);
    }

    pub fn end(&mut self, ticket: Ticket, result: JobResult) {
        self.waiting.remove(&ticket);
        self.send(Event::Browser(BrowserEvent::Finished(ticket, result)));
    }

    /// Finishes jobs, oldest first, until the first is one for which `is_awaited` holds. No alarm rings.
    pub fn run_until(&mut self, is_awaited: impl Fn(&Job) -> bool) -> Option<Ticket> {
        for _ in 0..500 {
            let (&ticket, job) = self.waiting.iter().find(|(_, job)| !matches!(job, Job::Alarm(_)))?;
            if is_awaited(job) {
                return Some(ticket);
            }
            self.finish(ticket);
        }
        panic!("the jobs never end: {:?}", self.waiting);
    }

    /// Rings the alarm that is set for this long.
    pub fn ring(&mut self, time: Duration) {
        let (&ticket, _) = self.waiting.iter().find(|(_, job)| **job == Job::Alarm(time)).unwrap();
        self.finish(ticket);
    }

    pub fn language_job(&self) -> Option<(Ticket, Option<&str>)> {
        self.waiting.iter().find_map(|(&ticket, job)| match job {
            Job::LoadLanguage(tag) => Some((ticket, tag.as_deref())),
            _ => None,
        })
    }

    pub fn run_until_search(&mut self) -> Ticket {
        self.run_until(|job| matches!(job, Job::Search(_))).unwrap()
    }

    pub fn run(&mut self) {
        self.run_until(|_| false);
    }

    pub fn reviewed(mut self) -> Self {
        self.send(Event::Analysis(REVIEW));
        self.run();
        self
    }
}
