//! The streak, and what would keep it.
//!
//! It is never stored. It is read from the journal's days, so a clock that was wrong for a while breaks nothing.

use tictactoe_puzzles::Day;

use super::journal::{Journal, JournalEntry, Solved};
use crate::common::Clock;

/// If the time zone has moved this far ahead, the player has travelled east and may have skipped a day.
/// Daylight saving moves it less.
const JOURNEY_MINUTES: i32 = 120;
const MINUTES_A_DAY: i64 = 24 * 60;

/// What the streak is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakTask {
    /// Today's puzzle, by midnight.
    Today,
    /// Yesterday's, by so many minutes into today or, with `None`, by midnight.
    Yesterday(Option<u16>),
    /// Tomorrow's, on its day.
    Tomorrow,
}

/// Days in a row that were solved in time.
#[derive(Clone, Copy)]
struct Run<'journal> {
    first: Day,
    last: &'journal JournalEntry,
    days: u32,
}

impl Journal {
    /// The streak as it stands: the longest run that can still be added to.
    pub(in crate::puzzles) fn streak(&self, clock: Clock) -> u32 {
        self.longest_run(clock).map_or(0, |run| run.days)
    }

    /// The streak, if `day` counted and its run has not ended.
    pub(in crate::puzzles) fn streak_with(&self, day: Day, clock: Clock) -> Option<u32> {
        let is_in_a_run = self.open_runs(clock).iter().any(|run| (run.first..=run.last.date).contains(&day));
        (is_in_a_run && self.solved(day) == Some(Solved::InTime)).then(|| self.streak(clock))
    }

    /// `None` with no streak, or if it waits for none of these, as after a clock has gone back.
    pub(in crate::puzzles) fn streak_task(&self, clock: Clock) -> Option<StreakTask> {
        let (last, today) = (self.longest_run(clock)?.last, clock.today());
        if last.date >= today {
            return (last.date == today).then_some(StreakTask::Tomorrow);
        }
        if last.leads_to(today, Some(clock.zone)) {
            return (!self.has_ended(today)).then_some(StreakTask::Today);
        }
        let yesterday =
            self.entries().iter().find(|entry| entry.date == today.after(-1) && entry.still_counts(clock))?;
        let minutes = yesterday.deadline(clock)? / 60 + i64::from(clock.zone)
            - i64::from(today.number()) * MINUTES_A_DAY;
        Some(StreakTask::Yesterday(u16::try_from(minutes).ok().filter(|_| minutes < MINUTES_A_DAY)))
    }

    fn longest_run(&self, clock: Clock) -> Option<Run<'_>> {
        self.open_runs(clock).into_iter().rev().max_by_key(|run| run.days)
    }

    /// The longest that it has ever been.
    pub(in crate::puzzles) fn best_streak(&self) -> u32 {
        self.runs().iter().map(|run| run.days).max().unwrap_or(0)
    }

    fn runs(&self) -> Vec<Run<'_>> {
        let mut runs: Vec<Run<'_>> = Vec::new();
        for last in self.entries().iter().filter(|entry| entry.solved == Some(Solved::InTime)) {
            match runs.last_mut().filter(|run| run.last.leads_to(last.date, last.zone)) {
                Some(run) => (run.last, run.days) = (last, run.days + 1),
                None => runs.push(Run { first: last.date, last, days: 1 }),
            }
        }
        runs
    }

    /// The runs that can still be added to. That includes any in the future, since the clock may have been set back.
    fn open_runs(&self, clock: Clock) -> Vec<Run<'_>> {
        let mut runs = self.runs();
        let unsolved = self.entries().iter().find(|entry| entry.still_counts(clock));
        let today = clock.today();
        let next =
            unsolved.map_or(today.after(self.is_given_up(today).into()), |entry| entry.date.min(today));
        runs.retain(|run| run.last.leads_to(next, Some(clock.zone)));
        runs
    }
}

impl JournalEntry {
    /// Whether no day was left out between this one and `day`, which was spent in `zone`.
    fn leads_to(&self, day: Day, zone: Option<i16>) -> bool {
        let journey = self.zone.zip(zone).map(|(before, after)| i32::from(after) - i32::from(before));
        day - self.date <= 1 + i32::from(journey >= Some(JOURNEY_MINUTES))
    }
}
