//! The calendar of daily puzzles.

use tictactoe_puzzles::{Day, FIRST_DAY};

use super::journal::{Journal, Solved};
use super::streak::StreakTask;
use crate::common::Clock;

/// One month.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarView {
    /// Its first day.
    pub month: Day,
    /// All of its days, in order.
    pub days: Vec<CalendarDay>,
    /// "Previous month".
    pub has_earlier: bool,
    /// "Next month".
    pub has_later: bool,
    /// How many days in a row have been solved.
    pub streak: u32,
    /// No streak can begin before tomorrow.
    pub is_today_given_up: bool,
    /// What would keep that going.
    pub task: Option<StreakTask>,
}

/// One day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    /// Its date.
    pub day: Day,
    /// Whether its puzzle is solved, and when.
    pub solved: Option<Solved>,
    /// It was given up, and can no longer be solved.
    pub is_given_up: bool,
    /// It may be played.
    pub is_offered: bool,
    /// It is the device's date.
    pub is_today: bool,
    /// Its puzzle is on show.
    pub is_on_show: bool,
}

/// The month that the calendar is turned to.
#[derive(Clone, Copy, Debug)]
pub(in crate::puzzles) struct Month {
    first_day: Day,
    /// The day of the puzzle on show, whose month can always be reached.
    on_show: Day,
}

impl Month {
    pub(in crate::puzzles) fn of(on_show: Day) -> Self {
        Self { first_day: on_show.month_start(), on_show }
    }

    pub(in crate::puzzles) fn turn_back(&mut self, today: Day) {
        self.first_day = self.earlier(today).unwrap_or(self.first_day);
    }

    pub(in crate::puzzles) fn turn_on(&mut self, today: Day) {
        self.first_day = self.later(today).unwrap_or(self.first_day);
    }

    pub(in crate::puzzles) fn view(self, journal: &Journal, clock: Clock) -> CalendarView {
        let (today, month) = (clock.today(), self.first_day);
        let day = |day: Day| CalendarDay {
            day,
            solved: journal.solved(day),
            is_given_up: journal.is_given_up(day),
            // Tomorrow's is only for those whom a friend has sent it.
            is_offered: day <= today || journal.has(day),
            is_today: day == today,
            is_on_show: day == self.on_show,
        };
        CalendarView {
            month,
            days: (0..=month.month_end() - month).map(|index| day(month.after(index))).collect(),
            has_earlier: self.earlier(today).is_some(),
            has_later: self.later(today).is_some(),
            streak: journal.streak(clock),
            is_today_given_up: journal.is_given_up(today),
            task: journal.streak_task(clock),
        }
    }

    /// The first day of the month before, if that has puzzles to play.
    fn earlier(self, today: Day) -> Option<Day> {
        let last =
            Some(self.first_day.after(-1)).filter(|&last| last >= FIRST_DAY.min(today).min(self.on_show));
        self.other_month(last?)
    }

    fn later(self, today: Day) -> Option<Day> {
        let first =
            Some(self.first_day.month_end().after(1)).filter(|&first| first <= today.max(self.on_show));
        self.other_month(first?)
    }

    /// `None` at either end of the range of dates, where a step leads nowhere.
    fn other_month(self, day: Day) -> Option<Day> {
        Some(day.month_start()).filter(|&month| month != self.first_day)
    }
}
