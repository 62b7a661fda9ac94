//! The stored list of finished rounds.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tictactoe_game::{SaveError, Series};

use super::recent_game::RecentGame;
use crate::common::storage::{Imported, List, ListEntry, Mergeable, Reading, Record, parse};
use crate::common::{Timestamp, sort_by_key};

const MOST_GAMES: usize = 1000;

/// Its parts are shared, so that copying or comparing the whole list costs little.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PastRound {
    stored: Arc<StoredRound>,
    game: Arc<RecentGame>,
}

#[derive(Debug, Deserialize, PartialEq, Eq, Serialize)]
struct StoredRound {
    save: String,
    ended: Timestamp,
    /// A live round has one, since each tab and device that sees it end keeps it.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History(List<PastRound>);

impl PastRound {
    pub(super) fn new(series: Series, ended: Timestamp, id: Option<String>) -> Self {
        Self::of(StoredRound { save: series.to_json(), ended, id }, series)
    }

    fn of(stored: StoredRound, series: Series) -> Self {
        let game = Arc::new(RecentGame::new(series, stored.ended));
        Self { stored: Arc::new(stored), game }
    }

    /// It is the same for two copies of one round.
    fn identity(&self) -> (&str, u32) {
        let StoredRound { save, ended, id } = &*self.stored;
        id.as_deref().map_or((save, ended.0), |id| (id, 0))
    }
}

impl ListEntry for PastRound {
    /// Version 1 had no `id`, and its release would cut the list to 100.
    const VERSION: u64 = 2;

    fn read(text: &str) -> Result<Self, SaveError> {
        let stored: StoredRound = parse(text)?;
        let series = Series::from_json(&stored.save)?;
        series.outcome().map(|_| Self::of(stored, series)).ok_or(SaveError::Damaged)
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(&*self.stored).ok()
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
        self.take_in(&held.0.entries, usize::MAX);
        self.0.entries.truncate(MOST_GAMES);
        true
    }
}

impl Mergeable for History {
    /// The backup's newest rounds fill whatever room there is, and push none out.
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        let room = MOST_GAMES.saturating_sub(self.len());
        let lacked = self.take_in(&backup.0.into_whole()?, room);
        Ok(Imported::Merged { added: lacked.min(room), left_out: lacked.saturating_sub(room) })
    }
}

impl History {
    pub(super) fn games(&self) -> impl Iterator<Item = &Arc<RecentGame>> {
        self.0.entries.iter().map(|round| &round.game)
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.0.entries.is_empty()
    }

    pub(super) fn keep(&mut self, round: PastRound) {
        self.0.entries.insert(0, round);
        self.0.entries.truncate(MOST_GAMES);
    }

    pub(super) fn forget_id(&mut self, id: &str) {
        self.0.entries.retain(|round| round.stored.id.as_deref() != Some(id));
    }

    /// Removes one of the player's own rounds. Names and levels can change after it has ended.
    pub(super) fn remove(&mut self, series: &Series) {
        let is_same = |round: &PastRound| {
            let kept = &round.game.series;
            round.stored.id.is_none() && kept.round() == series.round() && kept.link() == series.link()
        };
        if let Some(place) = self.0.entries.iter().position(is_same) {
            self.0.entries.remove(place);
        }
    }

    /// Moves the rounds that pass the test to `removed`.
    pub(super) fn move_into(&mut self, removed: &mut Self, mut is_removed: impl FnMut(&RecentGame) -> bool) {
        removed.0.entries.extend(self.0.entries.extract_if(.., |round| is_removed(&round.game)));
    }

    pub(super) fn restore_from(&mut self, removed: &mut Self) {
        sort_by_key(&mut removed.0.entries, |round| std::cmp::Reverse(round.game.ended));
        self.merge(&std::mem::take(removed));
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

    /// Adds the first of the `others` that it lacks, up to `most`. Returns how many it lacked.
    fn take_in(&mut self, others: &[PastRound], most: usize) -> usize {
        let (own, rounds) = (self.0.entries.clone(), &mut self.0.entries);
        let known: HashSet<_> = HashSet::from_iter(own.iter().map(PastRound::identity));
        // Each goes after the one that it followed, since two may have ended in the same second.
        let (mut next, mut lacked) = (0, 0);
        for round in others {
            if known.contains(&round.identity()) {
                next = rounds.iter().position(|other| other == round).map_or(next, |place| place + 1);
                continue;
            }
            lacked += 1;
            if lacked <= most {
                let place = next.max(rounds.partition_point(|other| other.game.ended > round.game.ended));
                rounds.insert(place, round.clone());
                next = place + 1;
            }
        }
        lacked
    }
}
