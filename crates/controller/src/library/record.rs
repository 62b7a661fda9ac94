//! The stored list of finished rounds.

use serde::{Deserialize, Serialize};
use tictactoe_game::{SaveError, Series};

use crate::common::Timestamp;
use crate::common::storage::{List, ListEntry, Reading, Record, parse};

const MOST_GAMES: usize = 100;
/// Two tabs hear of one ending within this time.
const SAME_MOMENT_SECONDS: u32 = 5;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(super) struct PastRound {
    save: String,
    ended: Timestamp,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History(List<PastRound>);

impl ListEntry for PastRound {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, SaveError> {
        let round: Self = parse(text)?;
        Series::from_json(&round.save)?.outcome().map(|_| round).ok_or(SaveError::Damaged)
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }
}

impl Record for History {
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        let rounds = &mut self.0.entries;
        // Each goes after the one that it followed, since two may have ended in the same second.
        let mut next = 0;
        for round in &held.0.entries {
            let place = rounds.iter().position(|other| other == round).unwrap_or_else(|| {
                let place = next.max(rounds.partition_point(|other| other.ended > round.ended));
                rounds.insert(place, round.clone());
                place
            });
            next = place + 1;
        }
        rounds.truncate(MOST_GAMES);
        true
    }
}

impl History {
    pub(super) fn games(&self) -> impl Iterator<Item = (Series, Timestamp)> {
        self.0.entries.iter().filter_map(|round| Some((Series::from_json(&round.save).ok()?, round.ended)))
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.0.entries.is_empty()
    }

    /// Keeps the round if it has ended, unless another tab has just kept the same. If it had ended already, but
    /// otherwise, the new ending takes the place of the old.
    pub(super) fn keep_once(&mut self, was: &Series, is: &Series, now: Timestamp) {
        if is.outcome().is_none() {
            return;
        }
        if was.outcome().is_some() && was.round() == is.round() {
            if (was.game(), was.outcome()) == (is.game(), is.outcome()) || !self.is_newest(was) {
                return;
            }
            self.0.entries.remove(0);
        }
        let is_fresh =
            self.0.entries.first().is_some_and(|round| round.ended.0.abs_diff(now.0) <= SAME_MOMENT_SECONDS);
        if !(is_fresh && self.is_newest(is)) {
            self.keep(is, now);
        }
    }

    /// Moves every round to the head of `cleared`.
    pub(super) fn clear_into(&mut self, cleared: &mut Self) {
        cleared.0.entries.splice(..0, std::mem::take(&mut self.0.entries));
    }

    pub(super) fn restore_from(&mut self, cleared: &mut Self) {
        self.0.entries.append(&mut cleared.0.entries);
        self.0.entries.truncate(MOST_GAMES);
    }

    pub(super) const fn len(&self) -> usize {
        self.0.entries.len()
    }

    /// How many bytes it would take in storage.
    pub(super) fn size(&self) -> usize {
        self.write().map_or(0, |text| text.len())
    }

    /// The newest never goes: a browser that takes no writes would let the key be freed, and not put back.
    pub(super) fn drop_oldest(&mut self) -> Option<PastRound> {
        if self.len() > 1 { self.0.entries.pop() } else { None }
    }

    /// Returns how many of `gone` it had.
    pub(super) fn forget(&mut self, gone: &[PastRound]) -> usize {
        let count = self.len();
        for round in gone {
            self.0.entries.pop_if(|oldest| oldest == round);
        }
        count - self.len()
    }

    pub(super) fn keep(&mut self, series: &Series, ended: Timestamp) {
        self.0.entries.insert(0, PastRound { save: series.to_json(), ended });
        self.0.entries.truncate(MOST_GAMES);
    }

    pub(super) fn remove(&mut self, series: &Series) {
        if let Some(place) = series.outcome().and_then(|_| self.place_of(series)) {
            self.0.entries.remove(place);
        }
    }

    fn is_newest(&self, series: &Series) -> bool {
        self.place_of(series) == Some(0)
    }

    /// Names and levels can change after a round has ended.
    fn place_of(&self, series: &Series) -> Option<usize> {
        self.games().position(|(kept, _)| (kept.link(), kept.round()) == (series.link(), series.round()))
    }
}
