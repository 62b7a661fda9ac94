//! What the daily puzzle has besides its board: the calendar, the journal of days, and the streak.

mod calendar;
mod journal;
mod record;
mod streak;

use std::time::Duration;

use tictactoe_game::Rules;
use tictactoe_puzzles::{Attempt, Cost, Day};

use self::calendar::Month;
pub use self::calendar::{CalendarDay, CalendarView};
pub(super) use self::journal::Journal;
pub use self::journal::Solved;
pub use self::streak::StreakTask;
use super::link::PuzzleRoute;
use crate::common::{Context, Job, Timestamp, WantedJob};

/// A `copy-file` link in `index.html` puts it beside the page.
pub(super) const BOOK_FILE: &str = "puzzles-v1.txt";

/// The day on show.
#[derive(Clone, Debug)]
pub(super) struct Daily {
    pub(super) day: Day,
    pub(super) month: Month,
    /// How many minutes have begun while it was on show. Each has an alarm of its own.
    minutes: u32,
    /// The wait for the next minute. It is set once, since an alarm starts afresh if its time changes.
    alarm: Option<Duration>,
}

/// What a daily puzzle adds to the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyView {
    /// Its date.
    pub day: Day,
    /// "Share result".
    pub result: Option<PuzzleResult>,
    /// "Today's puzzle", which is another and is still to be solved.
    pub offers_today: bool,
    /// "Yesterday's puzzle", which the streak is waiting for.
    pub offers_yesterday: bool,
    /// The other days.
    pub calendar: CalendarView,
}

/// How a puzzle was solved, with nothing that gives it away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    /// Its date.
    pub day: Day,
    /// Its board.
    pub rules: Rules,
    /// Its count.
    pub wins_in: u8,
    /// What it cost.
    pub cost: Cost,
    /// The streak, if this day counted and there still is one.
    pub streak: Option<u32>,
    /// Another puzzle that the streak is waiting for now.
    pub task: Option<StreakTask>,
    /// It was too late to count.
    pub is_late: bool,
    /// The link to it.
    pub link: String,
}

impl Daily {
    pub(super) fn new(day: Day) -> Self {
        Self { day, month: Month::of(day), minutes: 0, alarm: None }
    }

    /// It wakes the page as each minute begins, so that a new day or a missed deadline shows by itself.
    pub(super) fn set_alarm(&mut self, now: Timestamp) {
        self.alarm.get_or_insert(Duration::from_secs((60 - now.0 % 60).into()));
    }

    pub(super) const fn end_minute(&mut self) {
        (self.minutes, self.alarm) = (self.minutes.wrapping_add(1), None);
    }

    pub(super) fn alarm(&self) -> Option<WantedJob> {
        self.alarm.map(|wait| WantedJob { job: Job::Alarm(wait), generation: self.minutes })
    }

    pub(super) fn view(&self, attempt: Option<&Attempt>, journal: &Journal, cx: &Context) -> DailyView {
        let today = cx.clock.today();
        let offers_yesterday = self.day != today.after(-1) && journal.still_counts(today.after(-1), cx.clock);
        let result = attempt.and_then(|attempt| self.result(attempt, journal, cx));
        let mut calendar = self.month.view(journal, cx.clock);
        // The status says it already.
        calendar.task.take_if(|_| result.as_ref().is_some_and(|result| result.task.is_some()));
        let offers_today = self.day != today && !journal.has_ended(today) && !offers_yesterday;
        DailyView { day: self.day, result, offers_today, offers_yesterday, calendar }
    }

    /// `None` unless it is solved.
    pub(super) fn result(&self, attempt: &Attempt, journal: &Journal, cx: &Context) -> Option<PuzzleResult> {
        let puzzle = Some(attempt.puzzle()).filter(|_| attempt.is_solved())?;
        let streak = journal.streak_with(self.day, cx.clock);
        Some(PuzzleResult {
            day: self.day,
            rules: puzzle.game().rules(),
            wins_in: puzzle.wins_in()?,
            cost: attempt.cost(),
            streak,
            task: streak.and(journal.streak_task(cx.clock)).filter(|&task| task != StreakTask::Tomorrow),
            is_late: journal.solved(self.day) == Some(Solved::Late),
            link: cx.history.link_to(&PuzzleRoute::Daily(self.day).location())?,
        })
    }
}
