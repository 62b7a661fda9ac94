//! The stored list of practice puzzles that the player has tried, from which their ratings are read.

use serde::{Deserialize, Serialize};
use tictactoe_game::SaveError;
use tictactoe_puzzles::PuzzleGame;
use tictactoe_puzzles::practice::{Outcome, Rating};

use crate::common::Timestamp;
use crate::common::storage::{Imported, List, ListEntry, Mergeable, Reading, Record, parse};

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::puzzles) struct PracticeRecord(List<Try>);

/// One puzzle as it was set once. It is stored from its first miss or hint, so that leaving it hides neither.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(in crate::puzzles) struct Try {
    pub(super) time: Timestamp,
    /// A word and not a [`PuzzleGame`], so that a later release's games are kept.
    pub(super) game: String,
    pub(super) number: u32,
    pub(super) rating: u16,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) misses: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) hints: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) end: Option<End>,
}

/// If two tabs end one try differently, it counts as given up. It had a miss or a hint, so the rating is the same.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    Solved,
    GivenUp,
}

const fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Try {
    /// Whether it has had a miss, a hint or an end, and so belongs in the record.
    pub(super) fn is_begun(&self) -> bool {
        (self.misses, self.hints, self.end) != (0, 0, None)
    }

    pub(super) fn outcome(&self) -> Outcome {
        let is_clean = self.end == Some(End::Solved) && self.misses == 0 && self.hints == 0;
        Outcome { number: self.number, rating: self.rating, time: self.time.0, is_clean }
    }

    /// It is the same for two copies of one try, and gives their order.
    fn identity(&self) -> (Timestamp, &str, u32) {
        (self.time, &self.game, self.number)
    }
}

impl PracticeRecord {
    pub(in crate::puzzles) const fn is_empty(&self) -> bool {
        self.0.entries.is_empty()
    }

    pub(in crate::puzzles) fn outcomes(&self, game: PuzzleGame) -> Vec<Outcome> {
        self.tries(game).map(Try::outcome).collect()
    }

    pub(super) fn rating(&self, game: PuzzleGame) -> i32 {
        Rating::default().after(&self.outcomes(game)).value()
    }

    /// The game that was practised last.
    pub(in crate::puzzles) fn last_game(&self) -> Option<PuzzleGame> {
        PuzzleGame::from_word(&self.0.entries.last()?.game)
    }

    pub(super) fn tries(&self, game: PuzzleGame) -> impl DoubleEndedIterator<Item = &Try> {
        self.0.entries.iter().filter(move |entry| entry.game == game.word())
    }

    /// The time for a new try, which comes after all others even if the clock has been set back.
    pub(super) fn next_time(&self, now: Timestamp) -> Timestamp {
        self.0.entries.last().map_or(now, |last| now.max(Timestamp(last.time.0.saturating_add(1))))
    }

    /// Adds `entry`, or whatever it has that its stored copy lacks. Returns whether that was anything.
    pub(super) fn keep(&mut self, entry: &Try) -> bool {
        let entries = &mut self.0.entries;
        let place = entries.partition_point(|other| other.identity() < entry.identity());
        let Some(own) = entries.get_mut(place).filter(|own| own.identity() == entry.identity()) else {
            entries.insert(place, entry.clone());
            return true;
        };
        let before = (own.misses, own.hints, own.end);
        (own.misses, own.hints, own.end) =
            (own.misses.max(entry.misses), own.hints.max(entry.hints), own.end.max(entry.end));
        before != (own.misses, own.hints, own.end)
    }

    fn keep_all(&mut self, entries: &[Try]) -> usize {
        entries.iter().filter(|entry| self.keep(entry)).count()
    }
}

impl ListEntry for Try {
    const VERSION: u64 = 1;
    const FIELD: &str = "entries";

    fn read(text: &str) -> Result<Self, SaveError> {
        parse(text)
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }
}

impl Record for PracticeRecord {
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        self.keep_all(&held.0.entries);
        true
    }
}

impl Mergeable for PracticeRecord {
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        Ok(Imported::added(self.keep_all(&backup.0.into_whole()?)))
    }
}
