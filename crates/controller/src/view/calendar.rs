//! The calendar of daily puzzles.

use tictactoe_daily::Day;

use crate::daily::Daily;
use crate::{Controller, Solved, StreakTask};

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
    /// It may be played.
    pub is_offered: bool,
    /// It is the device's date.
    pub is_today: bool,
    /// Its puzzle is on show.
    pub is_on_show: bool,
}

impl Controller {
    pub(super) fn calendar_view(&self, daily: &Daily) -> CalendarView {
        let (journal, today, month) = (&self.store.journal.value, self.clock.today(), daily.month);
        let day = |day: Day| CalendarDay {
            day,
            solved: journal.solved(day),
            // Tomorrow's is only for those whom a friend has sent it.
            is_offered: day <= today || journal.has(day),
            is_today: day == today,
            is_on_show: day == daily.day,
        };
        let [has_earlier, has_later] = daily.months_beside(today).map(|month| month.is_some());
        CalendarView {
            month,
            days: (0..=month.month_end() - month).map(|index| day(month.after(index))).collect(),
            has_earlier,
            has_later,
            streak: journal.streak(self.clock),
            task: journal.streak_task(self.clock),
        }
    }
}
