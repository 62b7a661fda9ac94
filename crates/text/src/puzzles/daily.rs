//! The daily puzzle's result, streak and calendar.

use tictactoe_controller::puzzles::{CalendarDay, CalendarView, PuzzleResult, Solved, StreakTask};

use crate::Words;
use crate::common::Id;

impl Words {
    /// The name of the region with a puzzle's misses and hints.
    pub fn puzzle_tally(&self, is_daily: bool) -> String {
        self.plain(if is_daily { Id::PuzzleTally } else { Id::TitlePuzzle })
    }

    /// What "Share result" sends.
    pub fn puzzle_result(&self, result: &PuzzleResult) -> String {
        let puzzle = self.phrase(Id::PuzzleResult).with("date", result.day.to_string());
        let lines = [
            Some(puzzle.with("board", self.board_name(result.rules)).with("count", result.wins_in).text()),
            Some(self.phrase(Id::PuzzleResultSolved).with("cost", self.cost(result.cost)).text()),
            result.streak.map(|days| self.streak(days)),
            Some(result.link.clone()),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }

    /// How many days in a row have been solved.
    pub fn streak(&self, days: u32) -> String {
        self.phrase(Id::Streak).with("count", days).text()
    }

    /// The same over the calendar, where it may say when to start one.
    pub fn calendar_streak(&self, calendar: &CalendarView) -> String {
        if calendar.streak == 0 && calendar.is_today_given_up {
            self.plain(Id::StreakStartsTomorrow)
        } else {
            self.streak(calendar.streak)
        }
    }

    /// What would keep the streak, and until when.
    pub fn streak_task(&self, task: StreakTask) -> String {
        match task {
            StreakTask::Today => self.plain(Id::StreakNeedsToday),
            StreakTask::Tomorrow => self.plain(Id::StreakNeedsTomorrow),
            StreakTask::Yesterday(None) => self.plain(Id::StreakNeedsYesterday),
            StreakTask::Yesterday(Some(minutes)) => {
                let time = format!("{}:{:02}", minutes / 60, minutes % 60);
                self.phrase(Id::StreakNeedsYesterdayBy).with("time", time).text()
            }
        }
    }

    /// The accessible name of a day on the calendar, given its date in full.
    pub fn calendar_day(&self, day: CalendarDay, date: String) -> String {
        let id = match day.solved {
            Some(Solved::InTime) => Id::DaySolved,
            Some(Solved::Late) => Id::DaySolvedLate,
            None if day.is_given_up => Id::DayGivenUp,
            None => return date,
        };
        self.phrase(id).with("date", date).text()
    }
}
