//! What the player has done with each day's puzzle.

use serde::{Deserialize, Serialize};
use tictactoe_game::Cell;
use tictactoe_puzzles::{Area, Attempt, Cost, Day, Puzzle};

use crate::common::Clock;

/// For how many hours after its day a puzzle still counts, if it had been opened and if it had been begun.
const GRACE_IF_OPENED: i64 = 6;
const GRACE_IF_BEGUN: i64 = 24;

/// One entry for each day that was opened, in order of date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::puzzles) struct Journal(Vec<JournalEntry>);

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(in crate::puzzles) struct JournalEntry {
    pub(in crate::puzzles) date: Day,
    moves: Vec<Cell>,
    misses: u32,
    hints: u32,
    clue: Option<(Cell, Cell)>,
    pub(in crate::puzzles) solved: Option<Solved>,
    /// The time zone in which it was open, if that was before its day was over.
    pub(in crate::puzzles) zone: Option<i16>,
    /// A move or a hint was tried while it still counted.
    begun: bool,
    /// The player asked for the solution, so it can no longer be solved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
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
    pub(in crate::puzzles) fn of(entries: Vec<JournalEntry>) -> Self {
        let mut journal = Self::default();
        for entry in entries {
            journal.put(entry);
        }
        journal
    }

    pub(in crate::puzzles) fn entries(&self) -> &[JournalEntry] {
        &self.0
    }

    pub(in crate::puzzles) fn has_solved(&self) -> bool {
        self.0.iter().any(|entry| entry.solved.is_some())
    }

    pub(in crate::puzzles) fn has(&self, day: Day) -> bool {
        self.entry(day).is_some()
    }

    pub(in crate::puzzles) fn solved(&self, day: Day) -> Option<Solved> {
        self.entry(day)?.solved
    }

    pub(in crate::puzzles) fn is_given_up(&self, day: Day) -> bool {
        self.has_ended(day) && self.solved(day).is_none()
    }

    pub(in crate::puzzles) fn has_ended(&self, day: Day) -> bool {
        self.entry(day).is_some_and(JournalEntry::has_ended)
    }

    /// The attempt at `puzzle`, as it was left.
    pub(in crate::puzzles) fn resume(&self, day: Day, puzzle: Puzzle) -> Attempt {
        let Some(entry) = self.entry(day) else { return Attempt::new(puzzle) };
        let clue = entry.clue.map(|(first, last)| Area::new(first, last));
        let mut attempt = Attempt::resume(puzzle, &entry.moves, Cost::new(entry.misses, entry.hints), clue);
        if entry.given_up {
            attempt.give_up();
        }
        attempt
    }

    /// Notes how the attempt on show stands.
    pub(in crate::puzzles) fn note(&mut self, date: Day, attempt: &Attempt, clock: Clock) {
        let (old, cost) = (self.entry(date), attempt.cost());
        if old.is_some_and(JournalEntry::has_ended) {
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
            given_up: attempt.is_given_up(),
        };
        self.put(entry);
    }

    /// Takes in the days that `other` has solved or given up, and this has not. A day that was solved anywhere
    /// stays solved, so that no merge breaks a streak.
    pub(in crate::puzzles) fn keep_ended(&mut self, other: &Self) {
        for entry in &other.0 {
            let is_further =
                |own: &JournalEntry| own.solved.is_none() && (entry.solved.is_some() || !own.given_up);
            if entry.has_ended() && self.entry(entry.date).is_none_or(is_further) {
                self.put(entry.clone());
            }
        }
    }

    /// Takes in the days on which `other` has got further. Returns how many of those it had tried.
    pub(in crate::puzzles) fn keep_further(&mut self, other: &Self) -> usize {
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
    pub(in crate::puzzles) fn still_counts(&self, day: Day, clock: Clock) -> bool {
        self.entry(day).is_some_and(|entry| entry.still_counts(clock))
    }

    /// Whether solving a day's puzzle now would count for the streak.
    pub(in crate::puzzles) fn would_count(&self, day: Day, clock: Clock) -> bool {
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
    const fn has_ended(&self) -> bool {
        self.solved.is_some() || self.given_up
    }

    fn is_tried(&self) -> bool {
        self.has_ended() || !self.moves.is_empty() || self.misses > 0 || self.hints > 0
    }

    /// Of two attempts at one puzzle, the greater is the one to keep.
    fn progress(&self) -> [bool; 5] {
        [
            self.solved == Some(Solved::InTime),
            self.solved.is_some(),
            self.given_up,
            self.is_tried(),
            self.zone.is_some(),
        ]
    }

    pub(in crate::puzzles) fn still_counts(&self, clock: Clock) -> bool {
        !self.has_ended() && self.deadline(clock).is_some_and(|deadline| i64::from(clock.time.0) < deadline)
    }

    /// When it stops counting, in seconds since 1970, if it was open on its day.
    pub(in crate::puzzles) fn deadline(&self, clock: Clock) -> Option<i64> {
        let grace = if self.begun { GRACE_IF_BEGUN } else { GRACE_IF_OPENED };
        // By whichever zone is further behind, so that a journey does not cut the day short.
        let zone = self.zone?.min(clock.zone);
        Some(((i64::from(self.date.number() + 1) * 24 + grace) * 60 - i64::from(zone)) * 60)
    }
}
