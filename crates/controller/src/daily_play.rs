//! Going into a daily puzzle, and keeping the rest of the page in step with it.

use tictactoe_daily::{Book, Day};

use crate::daily::{Activity, Daily, Solving, Stage};
use crate::jobs::{Client, Errand};
use crate::mode::Mode;
use crate::{Controller, DailyEvent, Event, Job, JobResult, Notice, PageEffect, StudyEvent};

impl Controller {
    /// Returns whether `event` is one of the usual that a puzzle answers in its own way.
    pub(crate) fn handle_in_puzzle(&mut self, event: &Event) -> bool {
        let drawn_miss = self.games.solving().and_then(Solving::drawn_miss).map(|miss| miss.cell);
        match event {
            // These are the tail of a double tap, or as good as one.
            Event::Picked(pick) if drawn_miss == Some(pick.cell) => self.moment.fall_silent(),
            Event::Picked(_) if self.games.daily().is_some_and(Daily::is_solved) => {}
            Event::Undo => self.act_on_puzzle(Solving::undo),
            Event::Restart => self.act_on_puzzle(Solving::restart),
            Event::Hint => {
                self.act_on_puzzle(|solving| solving.activity = Activity::SeekingHint);
                self.effects.push(PageEffect::RevealBoard);
            }
            Event::Share => {
                let link = self.address.of(&self.games.mode.route());
                self.moment.send(link.map(|link| (Client::SharePuzzle, Job::Copy(link))));
            }
            _ => return false,
        }
        true
    }

    pub(crate) fn handle_daily(&mut self, event: DailyEvent) {
        match event {
            DailyEvent::Today => self.handle_daily(DailyEvent::Open(self.clock.today())),
            DailyEvent::Yesterday => self.handle_daily(DailyEvent::Open(self.clock.today().after(-1))),
            DailyEvent::Open(day) if self.is_out(day) => {
                self.notices.leave_game();
                self.go(|games| games.mode = Mode::daily(day));
            }
            DailyEvent::Open(_) => {}
            DailyEvent::LoadAgain => {
                if let Some(day) = self.games.daily().map(|daily| daily.day) {
                    self.handle_daily(DailyEvent::Open(day));
                }
            }
            DailyEvent::EarlierMonth | DailyEvent::LaterMonth => {
                if let Some(daily) = self.games.daily_mut() {
                    let [earlier, later] = daily.months_beside(self.clock.today());
                    let turned = if event == DailyEvent::EarlierMonth { earlier } else { later };
                    daily.month = turned.unwrap_or(daily.month);
                }
            }
            DailyEvent::ShareResult(text) => {
                self.games.study(StudyEvent::ReturnToPlay);
                self.moment.follow(self.games.on_show());
                let send = if self.has_share_sheet { Job::ShareText } else { Job::Copy };
                self.moment.send(Some((Client::SharePuzzle, send(text))));
            }
        }
    }

    /// Tomorrow's is, since a friend may be a time zone ahead. So is any that was opened before a clock went back.
    pub(crate) fn is_out(&self, day: Day) -> bool {
        day <= self.clock.today().after(1) || self.store.journal.value.has(day)
    }

    /// Does what the player has asked of the attempt on show.
    pub(crate) fn act_on_puzzle(&mut self, act: impl FnOnce(&mut Solving)) {
        self.moment.fall_silent();
        self.change_puzzle(act);
    }

    /// Lets any move that comes of `change` be seen and heard.
    fn change_puzzle<T>(&mut self, change: impl FnOnce(&mut Solving) -> T) -> Option<T> {
        let plies = |page: &Self| page.games.on_show().series().game().moves().len();
        let before = plies(self);
        let result = self.games.daily_mut()?.change(change);
        if plies(self) > before {
            self.witness_move();
        }
        result
    }

    pub(crate) fn hear_of_puzzle(&mut self, job: &Job, result: JobResult) {
        match (job, result) {
            (Job::LoadPuzzles, JobResult::Loaded(book)) => self.book = Some(book),
            (Job::LoadPuzzles, _) => {
                self.games.daily_mut().into_iter().for_each(|daily| daily.enter(Stage::Unloaded))
            }
            (_, result) => {
                if self.change_puzzle(|solving| solving.hear(job, result)) == Some(false) {
                    self.notices.post(Notice::NoSearchForPuzzle);
                }
            }
        }
    }

    /// Takes up what another tab has done with the puzzle on show. Returns whether it has done anything.
    pub(crate) fn restore_puzzle(&mut self) -> bool {
        let journal = &self.store.journal.value;
        let adopt = |solving: &mut Solving| {
            let stored = journal.resume(solving.attempt.puzzle().clone());
            (stored != solving.attempt).then(|| *solving = Solving::new(stored))
        };
        self.games.daily_mut().and_then(|daily| daily.change(adopt)).flatten().is_some()
    }

    /// Opens the puzzle once its book is here, and notes how it stands.
    pub(crate) fn settle_daily(&mut self) -> Vec<Errand> {
        let journal = &mut self.store.journal.value;
        if let (Some(daily), Some(book)) = (self.games.daily_mut(), &self.book)
            && matches!(daily.stage(), Stage::Loading)
        {
            let attempt = Book::new(book).puzzle(daily.day).map(|puzzle| journal.resume(puzzle));
            // A damaged book is fetched afresh next time.
            self.book.take_if(|_| attempt.is_err());
            daily.enter(
                attempt.map_or(Stage::Unloaded, |attempt| Stage::Open(Box::new(Solving::new(attempt)))),
            );
        }
        if let Some(solving) = self.games.solving() {
            journal.note(&solving.attempt, self.clock);
        }
        self.games.daily_mut().map(|daily| daily.errands(self.clock.time)).unwrap_or_default()
    }
}
