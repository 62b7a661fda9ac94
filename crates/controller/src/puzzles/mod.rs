//! The daily puzzle, the calendar of other days, and the streak.

mod calendar;
mod journal;
mod link;
mod record;
mod screen;
mod solving;
mod streak;
mod view;

use tictactoe_daily::{Book, Day};

pub use self::calendar::{CalendarDay, CalendarView};
use self::journal::Journal;
pub use self::journal::Solved;
pub use self::link::PuzzleLinkFault;
pub(crate) use self::link::{find_link, location};
use self::screen::{PuzzleScreen, Stage};
use self::solving::Solving;
pub use self::streak::StreakTask;
pub use self::view::{PuzzleNews, PuzzleResult, PuzzleStatus, PuzzleView};
use crate::common::storage::{Slot, WriteFault};
use crate::common::{Clock, Context, Job, JobResult, Scope, Screen, Storage, WantedJob};

#[derive(Clone, Debug)]
pub(crate) struct Puzzles {
    /// The puzzle on show.
    screen: Option<PuzzleScreen>,
    journal: Slot<Journal>,
    /// The text of every puzzle, once one has been asked for.
    book: Option<String>,
}

/// What only a puzzle has. Its moves, Undo, Restart and Hint are [actions](crate::Action).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// Opens the puzzle for the device's date.
    Today,
    /// Opens yesterday's puzzle.
    Yesterday,
    /// Opens this day's puzzle, if it is out.
    Open(Day),
    /// Tries again to load the puzzle on show.
    LoadAgain,
    /// Turns the calendar to the month before.
    EarlierMonth,
    /// Turns the calendar to the month after.
    LaterMonth,
    /// Passes on these words for the [result](PuzzleResult).
    ShareResult(String),
}

pub(crate) enum PuzzleRequest {
    /// Leave the screen on show, for this day's puzzle.
    Open(Day),
    /// Say that a move or a hint came to nothing, because the search could not run.
    ReportNoSearch,
}

impl Puzzles {
    pub(crate) fn new() -> Self {
        Self { screen: None, journal: Slot::new(Scope::Site, "tictactoe.daily"), book: None }
    }

    pub(crate) fn screen(&self) -> Option<&dyn Screen> {
        Some(self.screen.as_ref()?)
    }

    pub(crate) fn screen_mut(&mut self) -> Option<&mut dyn Screen> {
        Some(self.screen.as_mut()?)
    }

    pub(crate) fn open(&mut self, day: Day, clock: Clock) -> Result<(), PuzzleLinkFault> {
        if !self.is_out(day, clock) {
            return Err(PuzzleLinkFault::NotOutYet(day));
        }
        self.screen = Some(PuzzleScreen::new(day));
        Ok(())
    }

    pub(crate) fn close(&mut self) {
        self.screen = None;
    }

    pub(crate) fn allows(&self, event: &PuzzleEvent) -> bool {
        !matches!(event, PuzzleEvent::ShareResult(_))
            || self.screen.as_ref().is_some_and(PuzzleScreen::is_solved)
    }

    pub(crate) fn update(&mut self, event: PuzzleEvent, cx: &mut Context) -> Option<PuzzleRequest> {
        let today = cx.clock.today();
        let mut wanted = None;
        match event {
            PuzzleEvent::Today => wanted = Some(today),
            PuzzleEvent::Yesterday => wanted = Some(today.after(-1)),
            PuzzleEvent::Open(day) => wanted = Some(day),
            PuzzleEvent::LoadAgain => wanted = Some(self.screen.as_ref()?.day),
            PuzzleEvent::EarlierMonth => self.screen.as_mut()?.month.turn_back(today),
            PuzzleEvent::LaterMonth => self.screen.as_mut()?.month.turn_on(today),
            PuzzleEvent::ShareResult(text) => self.screen.as_mut()?.share_result(text, cx),
        }
        wanted.filter(|&day| self.is_out(day, cx.clock)).map(PuzzleRequest::Open)
    }

    /// Opens the puzzle once its book is here, and notes in the journal how it stands.
    pub(crate) fn settle(&mut self, clock: Clock) {
        let (Some(screen), journal) = (&mut self.screen, &mut self.journal.value) else { return };
        if let (Stage::Loading, Some(book)) = (screen.stage(), &self.book) {
            let attempt = Book::new(book).puzzle(screen.day).map(|puzzle| journal.resume(puzzle));
            // A damaged book is fetched afresh next time.
            self.book.take_if(|_| attempt.is_err());
            screen.enter(
                attempt.map_or(Stage::LoadFailed, |attempt| Stage::Open(Box::new(Solving::new(attempt)))),
            );
        }
        if let Some(solving) = screen.solving() {
            journal.note(&solving.attempt, clock);
        }
        screen.set_alarm(clock.time);
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        self.screen.as_ref().map(PuzzleScreen::jobs).unwrap_or_default()
    }

    pub(crate) fn finish_job(
        &mut self,
        job: &Job,
        result: JobResult,
        cx: &mut Context,
    ) -> Option<PuzzleRequest> {
        let screen = self.screen.as_mut()?;
        match (job, result) {
            (Job::Download(_), JobResult::Loaded(book)) => self.book = Some(book),
            (Job::Download(_), _) => screen.enter(Stage::LoadFailed),
            (Job::Alarm(_), _) => screen.end_minute(),
            (_, result) => {
                let has_worked = screen.change(cx, |solving| solving.finish_job(job, result))?;
                return (!has_worked).then_some(PuzzleRequest::ReportNoSearch);
            }
        }
        None
    }

    /// Adopts what another tab has done. Returns whether that changed the puzzle on show.
    pub(crate) fn load(&mut self, storage: &dyn Storage) -> bool {
        self.journal.load(storage) && self.follow_journal()
    }

    /// Shows the puzzle as the journal has it. Returns whether that is a change.
    fn follow_journal(&mut self) -> bool {
        let Some(screen) = &mut self.screen else { return false };
        let Some(Solving { attempt, .. }) = screen.solving() else { return false };
        let stored = self.journal.value.resume(attempt.puzzle().clone());
        let has_changed = stored != *attempt;
        if has_changed {
            screen.enter(Stage::Open(Box::new(Solving::new(stored))));
        }
        has_changed
    }

    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> Vec<WriteFault> {
        self.journal.write(storage)
    }

    pub(crate) fn has_progress(&self) -> bool {
        self.journal.value.has_solved()
    }

    /// Tomorrow's is out, since a friend may be a time zone ahead. So is any that was opened before the clock was
    /// set back.
    fn is_out(&self, day: Day, clock: Clock) -> bool {
        day <= clock.today().after(1) || self.journal.value.has(day)
    }
}
