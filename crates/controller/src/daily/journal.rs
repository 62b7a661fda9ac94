//! What the player has done with each day's puzzle, and the streak that comes of it.
//!
//! The streak is never stored. It is read from the days, so a clock that was wrong for a while breaks nothing.

use serde::{Deserialize, Serialize};
use tictactoe_daily::{Area, Attempt, Cost, Day, Puzzle};
use tictactoe_game::Cell;

use crate::Clock;

/// For how many hours after its day a puzzle still counts, if it had been opened and if it had been begun.
const GRACE_IF_OPENED: i64 = 6;
const GRACE_IF_BEGUN: i64 = 24;
/// A clock that has jumped this far ahead was carried east, and may have lost a day. Daylight saving is less.
const JOURNEY_MINUTES: i32 = 120;

/// Its days are in order.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub(crate) struct Journal(Vec<Entry>);

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
struct Entry {
    date: Day,
    moves: Vec<Cell>,
    misses: u32,
    hints: u32,
    clue: Option<(Cell, Cell)>,
    solved: Option<Solved>,
    /// The time zone in which it was open, if that was before its day was over.
    zone: Option<i16>,
    /// A move or a hint was tried while it still counted.
    begun: bool,
}

/// When a puzzle was solved.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Solved {
    /// Soon enough to count for the streak.
    InTime,
    /// After that.
    Late,
}

/// Days in a row that were solved in time.
#[derive(Clone, Copy)]
struct Run<'journal> {
    first: Day,
    last: &'journal Entry,
    days: u32,
}

impl Journal {
    pub(crate) fn has(&self, day: Day) -> bool {
        self.entry(day).is_some()
    }

    pub(crate) fn solved(&self, day: Day) -> Option<Solved> {
        self.entry(day)?.solved
    }

    /// The attempt at `puzzle`, as it was left.
    pub(crate) fn resume(&self, puzzle: Puzzle) -> Attempt {
        let Some(entry) = self.entry(puzzle.day) else { return Attempt::new(puzzle) };
        let clue = entry.clue.map(|(first, last)| Area::new(first, last));
        Attempt::resume(puzzle, &entry.moves, Cost::new(entry.misses, entry.hints), clue)
    }

    /// Notes how the attempt on show stands. Returns whether that is news.
    pub(crate) fn note(&mut self, attempt: &Attempt, clock: Clock) -> bool {
        let (date, cost) = (attempt.puzzle().day, attempt.cost());
        let old = self.entry(date);
        if old.is_some_and(|old| old.solved.is_some()) {
            return false;
        }
        let is_due = clock.today() <= date;
        let counts = is_due || old.is_some_and(|old| old.is_in_hand(clock));
        let is_tried = cost != Cost::default() || !attempt.moves().is_empty();
        let entry = Entry {
            date,
            moves: attempt.moves().to_vec(),
            misses: cost.misses,
            hints: cost.hints,
            clue: attempt.clue().map(|area| (area.first, area.last)),
            solved: attempt.is_solved().then_some(if counts { Solved::InTime } else { Solved::Late }),
            zone: if is_due { Some(clock.zone) } else { old.and_then(|old| old.zone) },
            begun: counts && is_tried || old.is_some_and(|old| old.begun),
        };
        let is_news = old != Some(&entry);
        if is_news {
            self.put(entry);
        }
        is_news
    }

    /// Takes in the days that `other` has solved and this has not.
    pub(crate) fn keep_solved(&mut self, other: Self) {
        for entry in other.0 {
            if entry.solved.is_some() && self.solved(entry.date).is_none() {
                self.put(entry);
            }
        }
    }

    /// Whether a day's puzzle is unsolved, was open on its day, and would still count.
    pub(crate) fn is_in_hand(&self, day: Day, clock: Clock) -> bool {
        self.entry(day).is_some_and(|entry| entry.is_in_hand(clock))
    }

    /// The streak as it stands.
    pub(crate) fn streak(&self, clock: Clock) -> u32 {
        self.open_runs(clock).iter().map(|run| run.days).max().unwrap_or_default()
    }

    /// The streak that `day` is part of, if there is one and it has not ended.
    pub(crate) fn streak_with(&self, day: Day, clock: Clock) -> Option<u32> {
        let runs = self.open_runs(clock);
        let run = runs.iter().find(|run| (run.first..=run.last.date).contains(&day))?;
        (self.solved(day) == Some(Solved::InTime)).then_some(run.days)
    }

    /// Those that can still be added to. Any that lies ahead is one, since the clock may have been set back.
    fn open_runs(&self, clock: Clock) -> Vec<Run<'_>> {
        let mut runs: Vec<Run<'_>> = Vec::new();
        for last in self.0.iter().filter(|entry| entry.solved == Some(Solved::InTime)) {
            match runs.last_mut().filter(|run| run.last.leads_to(last.date, last.zone)) {
                Some(run) => (run.last, run.days) = (last, run.days + 1),
                None => runs.push(Run { first: last.date, last, days: 1 }),
            }
        }
        let in_hand = self.0.iter().find(|entry| entry.is_in_hand(clock));
        let next = in_hand.map_or(clock.today(), |entry| entry.date.min(clock.today()));
        runs.retain(|run| run.last.leads_to(next, Some(clock.zone)));
        runs
    }

    fn entry(&self, day: Day) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.date == day)
    }

    fn put(&mut self, entry: Entry) {
        self.0.retain(|other| other.date != entry.date);
        self.0.insert(self.0.partition_point(|other| other.date < entry.date), entry);
    }
}

impl Entry {
    fn is_in_hand(&self, clock: Clock) -> bool {
        let grace = if self.begun { GRACE_IF_BEGUN } else { GRACE_IF_OPENED };
        let earlier = i64::from(clock.time.0) - grace * 60 * 60;
        // By whichever zone is further behind, so that a journey does not cut the day short.
        let is_open = |zone: i16| Day::at(earlier, i32::from(zone.min(clock.zone)) * 60) <= self.date;
        self.solved.is_none() && self.zone.is_some_and(is_open)
    }

    /// Whether no day was left out between this one and `day`, which was spent in `zone`.
    fn leads_to(&self, day: Day, zone: Option<i16>) -> bool {
        let journey = self.zone.zip(zone).map(|(before, after)| i32::from(after) - i32::from(before));
        day - self.date <= 1 + i32::from(journey >= Some(JOURNEY_MINUTES))
    }
}
