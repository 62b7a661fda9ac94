//! What the player has done with each day's puzzle.

use serde::{Deserialize, Serialize};
use tictactoe_daily::{Area, Attempt, Cost, Day, Puzzle};
use tictactoe_game::Cell;

use crate::common::Clock;

/// For how many hours after its day a puzzle still counts, if it had been opened and if it had been begun.
const GRACE_IF_OPENED: i64 = 6;
const GRACE_IF_BEGUN: i64 = 24;

/// One entry for each day that was opened, in order of date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Journal(Vec<JournalEntry>);

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(super) struct JournalEntry {
    pub(super) date: Day,
    moves: Vec<Cell>,
    misses: u32,
    hints: u32,
    clue: Option<(Cell, Cell)>,
    pub(super) solved: Option<Solved>,
    /// The time zone in which it was open, if that was before its day was over.
    pub(super) zone: Option<i16>,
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

impl Journal {
    pub(super) fn of(entries: Vec<JournalEntry>) -> Self {
        let mut journal = Self::default();
        for entry in entries {
            journal.put(entry);
        }
        journal
    }

    pub(super) fn entries(&self) -> &[JournalEntry] {
        &self.0
    }

    pub(super) fn has_solved(&self) -> bool {
        self.0.iter().any(|entry| entry.solved.is_some())
    }

    pub(super) fn has(&self, day: Day) -> bool {
        self.entry(day).is_some()
    }

    pub(super) fn solved(&self, day: Day) -> Option<Solved> {
        self.entry(day)?.solved
    }

    /// The attempt at `puzzle`, as it was left.
    pub(super) fn resume(&self, puzzle: Puzzle) -> Attempt {
        let Some(entry) = self.entry(puzzle.day) else { return Attempt::new(puzzle) };
        let clue = entry.clue.map(|(first, last)| Area::new(first, last));
        Attempt::resume(puzzle, &entry.moves, Cost::new(entry.misses, entry.hints), clue)
    }

    /// Notes how the attempt on show stands.
    pub(super) fn note(&mut self, attempt: &Attempt, clock: Clock) {
        let (date, cost) = (attempt.puzzle().day, attempt.cost());
        let old = self.entry(date);
        if old.is_some_and(|old| old.solved.is_some()) {
            return;
        }
        let (is_due, counts) = (clock.today() <= date, self.would_count(date, clock));
        let is_tried = cost != Cost::default() || !attempt.moves().is_empty();
        let entry = JournalEntry {
            date,
            moves: attempt.moves().to_vec(),
            misses: cost.misses,
            hints: cost.hints,
            clue: attempt.clue().map(|area| (area.first, area.last)),
            solved: attempt.is_solved().then_some(if counts { Solved::InTime } else { Solved::Late }),
            zone: if is_due { Some(clock.zone) } else { old.and_then(|old| old.zone) },
            begun: counts && is_tried || old.is_some_and(|old| old.begun),
        };
        self.put(entry);
    }

    /// Takes in the days that `other` has solved and this has not.
    pub(super) fn keep_solved(&mut self, other: &Self) {
        for entry in &other.0 {
            if entry.solved.is_some() && self.solved(entry.date).is_none() {
                self.put(entry.clone());
            }
        }
    }

    /// Takes in the days on which `other` has got further. Returns how many of those it had tried.
    pub(super) fn keep_further(&mut self, other: &Self) -> usize {
        let mut added = 0;
        for entry in &other.0 {
            if self.entry(entry.date).is_none_or(|own| own.progress() < entry.progress()) {
                added += usize::from(entry.is_tried());
                self.put(entry.clone());
            }
        }
        added
    }

    /// Whether a day's puzzle is unsolved, was open on its day, and would still count.
    pub(super) fn still_counts(&self, day: Day, clock: Clock) -> bool {
        self.entry(day).is_some_and(|entry| entry.still_counts(clock))
    }

    /// Whether solving a day's puzzle now would count for the streak.
    pub(super) fn would_count(&self, day: Day, clock: Clock) -> bool {
        clock.today() <= day || self.still_counts(day, clock)
    }

    fn entry(&self, day: Day) -> Option<&JournalEntry> {
        self.0.iter().find(|entry| entry.date == day)
    }

    fn put(&mut self, entry: JournalEntry) {
        self.0.retain(|other| other.date != entry.date);
        self.0.insert(self.0.partition_point(|other| other.date < entry.date), entry);
    }
}

impl JournalEntry {
    fn is_tried(&self) -> bool {
        self.solved.is_some() || !self.moves.is_empty() || self.misses > 0 || self.hints > 0
    }

    /// Of two attempts at one puzzle, the greater is the one to keep.
    fn progress(&self) -> [bool; 4] {
        [self.solved == Some(Solved::InTime), self.solved.is_some(), self.is_tried(), self.zone.is_some()]
    }

    pub(super) fn still_counts(&self, clock: Clock) -> bool {
        self.solved.is_none()
            && self.deadline(clock).is_some_and(|deadline| i64::from(clock.time.0) < deadline)
    }

    /// When it stops counting, in seconds since 1970, if it was open on its day.
    pub(super) fn deadline(&self, clock: Clock) -> Option<i64> {
        let grace = if self.begun { GRACE_IF_BEGUN } else { GRACE_IF_OPENED };
        // By whichever zone is further behind, so that a journey does not cut the day short.
        let zone = self.zone?.min(clock.zone);
        Some(((i64::from(self.date.number() + 1) * 24 + grace) * 60 - i64::from(zone)) * 60)
    }
}
