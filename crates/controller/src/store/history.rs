//! Keeping the player's finished rounds. They are the first thing to go when storage is short.

use serde::{Deserialize, Serialize};
use tictactoe_game::Series;

use super::list::StoredList;
use super::{Scope, Storage};
use crate::Timestamp;
use crate::sitting::Sitting;

const KEY: &str = "tictactoe.history";
const MOST_GAMES: usize = 100;
const SAME_MOMENT_SECONDS: u32 = 5;

/// It is kept even if its save cannot be read, as a later release may have written that.
#[derive(Clone, Debug, Deserialize, Serialize)]
struct Entry {
    save: String,
    ended: Timestamp,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// Newest first.
    list: StoredList<Entry>,
    /// What was just cleared.
    cleared: Vec<Entry>,
    is_changed: bool,
}

impl Default for History {
    fn default() -> Self {
        Self { list: StoredList::under(KEY), is_changed: false, cleared: Vec::new() }
    }
}

impl History {
    pub(crate) fn games(&self) -> impl Iterator<Item = (Series, Timestamp)> {
        let games = self
            .list
            .entries
            .iter()
            .filter_map(|entry| Some((Series::from_json(&entry.save).ok()?, entry.ended)));
        games.filter(|(series, _)| series.outcome().is_some())
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.list.entries.is_empty()
    }

    pub(crate) const fn can_restore(&self) -> bool {
        !self.cleared.is_empty()
    }

    /// Keeps a round that has just ended, and drops one whose end has just been undone.
    ///
    /// Only the tab in which that happened calls this. A finished round that Undo brings back after a
    /// restart has not ended again.
    pub(crate) fn follow(&mut self, before: &Sitting, after: &Sitting, now: Timestamp) {
        let (was, is) = (before.series(), after.series());
        let is_brought_back = before.cleared().is_some_and(|cleared| cleared.game() == is.game());
        match (was.outcome(), is.outcome()) {
            (None, Some(_)) if !is_brought_back => self.keep(is, now),
            (Some(_), None) if is.can_redo() && !is_brought_back && self.is_newest(was) => {
                self.list.entries.remove(0);
                self.is_changed = true;
            }
            _ => {}
        }
    }

    /// Keeps a live round that has ended, unless another tab has just heard of the same. It is kept anew if
    /// a move or an Undo that crossed a resignation has come since.
    pub(crate) fn follow_live(&mut self, was: &Series, is: &Series, now: Timestamp) {
        if is.outcome().is_none() {
            return;
        }
        if was.outcome().is_some() && was.round() == is.round() {
            if (was.game(), was.outcome()) == (is.game(), is.outcome()) || !self.is_newest(was) {
                return;
            }
            self.list.entries.remove(0);
        }
        let is_fresh = self
            .list
            .entries
            .first()
            .is_some_and(|entry| entry.ended.0.abs_diff(now.0) <= SAME_MOMENT_SECONDS);
        if !(is_fresh && self.is_newest(is)) {
            self.keep(is, now);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.cleared.splice(..0, std::mem::take(&mut self.list.entries));
        self.is_changed = true;
    }

    pub(crate) fn restore(&mut self) {
        self.list.entries.append(&mut self.cleared);
        self.list.entries.truncate(MOST_GAMES);
        self.is_changed = true;
    }

    pub(crate) fn forget_cleared(&mut self) {
        self.cleared.clear();
    }

    /// Adopts what another tab or an earlier visit stored.
    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.list.load(storage);
        self.list.entries.truncate(MOST_GAMES);
    }

    /// Stores as many of the newest as there is room for.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage) {
        if !std::mem::take(&mut self.is_changed) || self.list.is_newer() {
            return;
        }
        let mut count = self.list.entries.len();
        // If not even one game fits, what is stored is better than nothing.
        while !self.list.write(storage, count) && count > 1 {
            count = count * 3 / 4;
        }
    }

    /// Storage in which a write that finds no room takes the history's. [`save`](Self::save) then puts back
    /// what fits.
    pub(crate) fn giving_way<'a>(&'a mut self, storage: &'a mut dyn Storage) -> impl Storage {
        GivingWay { history: self, storage }
    }

    fn keep(&mut self, series: &Series, ended: Timestamp) {
        self.list.entries.insert(0, Entry { save: series.to_json(), ended });
        self.list.entries.truncate(MOST_GAMES);
        self.is_changed = true;
    }

    /// Names and levels can change after a round has ended.
    fn is_newest(&self, series: &Series) -> bool {
        let newest = self.list.entries.first().and_then(|entry| Series::from_json(&entry.save).ok());
        newest.is_some_and(|newest| (newest.link(), newest.round()) == (series.link(), series.round()))
    }
}

struct GivingWay<'a> {
    history: &'a mut History,
    storage: &'a mut dyn Storage,
}

impl Storage for GivingWay<'_> {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        self.storage.read(scope, key)
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        if self.storage.write(scope, key, text) {
            return true;
        }
        if !self.history.list.is_stored() || !self.history.list.write(self.storage, 0) {
            return false;
        }
        self.history.is_changed = true;
        self.storage.write(scope, key, text)
    }
}
