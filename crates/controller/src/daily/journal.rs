//! What the player has done with each day's puzzle, and the streak that comes of it.
//!
//! The streak is never stored. It is read from the days, so a clock that was wrong for a while breaks nothing.

use serde::{Deserialize, Serialize};
use tictactoe_daily::{Area, Attempt, Day, Effort, Puzzle};
use tictactoe_game::Cell;

use crate::Clock;

/// A puzzle still counts after midnight, until the player has been away from it for this long.
const GRACE_MINUTES: i64 = 12 * 60;
/// The time at which a puzzle was on show is kept no more finely, so that not every event writes.
const ATTENDANCE_SECONDS: u32 = 10 * 60;
/// A clock that has jumped this far ahead was carried east, and may have lost a day. Daylight saving is less.
const JOURNEY_MINUTES: i64 = 120;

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
    /// When it was last on show before its day was over.
    attended: Option<Clock>,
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
    pub(crate) fn has(&self, day: Day) -> bool {
        self.entry(day).is_some()
    }

    pub(crate) fn solved(&self, day: Day) -> Option<Solved> {
        self.entry(day)?.solved
    }

    /// The attempt at `puzzle`, as it was left.
    pub(crate) fn resume(&self, puzzle: Puzzle) -> Attempt {
        let Some(entry) = self.entry(puzzle.day) else { return Attempt::new(puzzle) };
        let effort = Effort { misses: entry.misses, hints: entry.hints };
        Attempt::resume(puzzle, &entry.moves, effort, entry.clue.map(|(first, last)| Area::new(first, last)))
    }

    /// Notes how the attempt on show stands. Returns whether that is news.
    pub(crate) fn note(&mut self, attempt: &Attempt, clock: Clock) -> bool {
        let (date, Effort { misses, hints }) = (attempt.puzzle().day, attempt.effort());
        let old = self.entry(date);
        if old.is_some_and(|old| old.solved.is_some()) {
            return false;
        }
        let is_recent = |then: &Clock| then.time.0.abs_diff(clock.time.0) < ATTENDANCE_SECONDS;
        let mut attended = old.and_then(|old| old.attended);
        let is_due = clock.today() <= date;
        if is_due && !attended.as_ref().is_some_and(is_recent) {
            attended = Some(clock);
        }
        let is_in_time = is_due || is_in_grace(attended, clock);
        let entry = Entry {
            date,
            moves: attempt.moves().to_vec(),
            misses,
            hints,
            clue: attempt.clue().map(|area| (area.first, area.last)),
            solved: attempt.is_solved().then_some(if is_in_time { Solved::InTime } else { Solved::Late }),
            attended,
        };
        let is_news = old != Some(&entry);
        self.0.retain(|other| other.date != date);
        self.0.insert(self.0.partition_point(|other| other.date < date), entry);
        is_news
    }

    /// How many days in a row were solved in time, in a run that can still be added to.
    pub(crate) fn streak(&self, clock: Clock) -> u32 {
        let is_in_hand = |entry: &&Entry| entry.solved.is_none() && is_in_grace(entry.attended, clock);
        let next =
            self.0.iter().find(is_in_hand).map_or(clock.today(), |entry| entry.date.min(clock.today()));
        let (mut longest, mut run, mut latest) = (0, 0, None::<&Entry>);
        for entry in self.0.iter().filter(|entry| entry.solved == Some(Solved::InTime)) {
            let goes_on = latest.is_some_and(|latest| latest.leads_to(entry.date, entry.attended));
            (run, latest) = (if goes_on { run + 1 } else { 1 }, Some(entry));
            if entry.leads_to(next, Some(clock)) {
                longest = longest.max(run);
            }
        }
        longest
    }

    fn entry(&self, day: Day) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.date == day)
    }
}

impl Entry {
    /// Whether no day was left out between this one and `day`, on which the clock was `then`.
    fn leads_to(&self, day: Day, then: Option<Clock>) -> bool {
        let journey = self.attended.zip(then).map(|(before, after)| minutes_east(before, after));
        day - self.date <= 1 + i32::from(journey >= Some(JOURNEY_MINUTES))
    }
}

fn minutes_east(before: Clock, after: Clock) -> i64 {
    (i64::from(after.zone) - i64::from(before.zone)).max(0)
}

/// A journey east is allowed for, since it ended the day early.
fn is_in_grace(attended: Option<Clock>, now: Clock) -> bool {
    attended.is_some_and(|then| {
        let minutes_away = (i64::from(now.time.0) - i64::from(then.time.0)) / 60;
        (0..=GRACE_MINUTES + minutes_east(then, now)).contains(&minutes_away)
    })
}
