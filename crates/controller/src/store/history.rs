//! Keeping the player's finished rounds. They are the first thing to go when storage is short.

use serde::{Deserialize, Serialize};
use tictactoe_game::Series;

use super::{Scope, Storage};
use crate::Timestamp;
use crate::sitting::Sitting;

const KEY: &str = "tictactoe.history";
const VERSION: u32 = 1;
const MOST_GAMES: usize = 100;
const SAME_MOMENT_SECONDS: u32 = 5;

#[derive(Deserialize, Serialize)]
struct Record {
    version: u32,
    games: Vec<Entry>,
}

/// It is kept even if its save cannot be read, as a later release may have written that.
#[derive(Clone, Debug, Deserialize, Serialize)]
struct Entry {
    save: String,
    ended: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// Newest first.
    entries: Vec<Entry>,
    /// What was just cleared.
    cleared: Vec<Entry>,
    /// What storage held when it was last read or written.
    seen: Option<String>,
    is_changed: bool,
    /// A later release wrote it, so it is left alone.
    is_newer: bool,
}

impl History {
    pub(crate) fn games(&self) -> impl Iterator<Item = (Series, Timestamp)> {
        let games =
            self.entries.iter().filter_map(|entry| Some((Series::from_json(&entry.save).ok()?, entry.ended)));
        games.filter(|(series, _)| series.outcome().is_some())
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.entries.is_empty()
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
                self.entries.remove(0);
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
            self.entries.remove(0);
        }
        let is_fresh =
            self.entries.first().is_some_and(|entry| entry.ended.0.abs_diff(now.0) <= SAME_MOMENT_SECONDS);
        if !(is_fresh && self.is_newest(is)) {
            self.keep(is, now);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.cleared.splice(..0, std::mem::take(&mut self.entries));
        self.is_changed = true;
    }

    pub(crate) fn restore(&mut self) {
        self.entries.append(&mut self.cleared);
        self.entries.truncate(MOST_GAMES);
        self.is_changed = true;
    }

    pub(crate) fn forget_cleared(&mut self) {
        self.cleared.clear();
    }

    /// Adopts what another tab or an earlier visit stored. A damaged record counts as empty.
    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        let text = storage.read(Scope::Site, KEY);
        if text == self.seen {
            return;
        }
        self.seen = text;
        let text = self.seen.as_deref().unwrap_or_default();
        self.is_newer = super::is_newer(text, VERSION);
        let record = serde_json::from_str(text).ok().filter(|record: &Record| record.version == VERSION);
        self.entries = record.map(|record| record.games).unwrap_or_default();
        self.entries.truncate(MOST_GAMES);
    }

    /// Stores as many of the newest as there is room for.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage) {
        if !std::mem::take(&mut self.is_changed) || self.is_newer {
            return;
        }
        let mut count = self.entries.len();
        loop {
            let record = Record { version: VERSION, games: self.entries[..count].to_vec() };
            let text = serde_json::to_string(&record).ok().filter(|_| count > 0);
            if storage.write(Scope::Site, KEY, text.as_deref()) {
                self.seen = text;
                return;
            }
            // If not even one game fits, what is stored is better than nothing.
            if count <= 1 {
                return;
            }
            count = count * 3 / 4;
        }
    }

    /// Storage in which a write that finds no room takes the history's. [`save`](Self::save) then puts back
    /// what fits.
    pub(crate) fn giving_way<'a>(&'a mut self, storage: &'a mut dyn Storage) -> impl Storage {
        GivingWay { history: self, storage }
    }

    fn keep(&mut self, series: &Series, ended: Timestamp) {
        self.entries.insert(0, Entry { save: series.to_json(), ended });
        self.entries.truncate(MOST_GAMES);
        self.is_changed = true;
    }

    /// Names and levels can change after a round has ended.
    fn is_newest(&self, series: &Series) -> bool {
        let newest = self.entries.first().and_then(|entry| Series::from_json(&entry.save).ok());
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
        if self.history.seen.is_none() || !self.storage.write(Scope::Site, KEY, None) {
            return false;
        }
        (self.history.seen, self.history.is_changed, self.history.is_newer) = (None, true, false);
        self.storage.write(scope, key, text)
    }
}
