//! A list of games under one key, which every tab reads and writes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Scope, Storage};

const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Record<Games> {
    version: u32,
    games: Games,
}

#[derive(Clone, Debug)]
pub(super) struct StoredList<Entry> {
    key: &'static str,
    pub(super) entries: Vec<Entry>,
    /// What storage held when it was last read or written.
    seen: Option<String>,
    /// A later release wrote it, so it is left alone.
    is_newer: bool,
}

impl<Entry: DeserializeOwned + Serialize> StoredList<Entry> {
    pub(super) const fn under(key: &'static str) -> Self {
        Self { key, entries: Vec::new(), seen: None, is_newer: false }
    }

    pub(super) const fn is_newer(&self) -> bool {
        self.is_newer
    }

    /// Adopts what another tab or an earlier visit stored, and returns whether that was anything new.
    /// A damaged record counts as empty.
    pub(super) fn load(&mut self, storage: &dyn Storage) -> bool {
        let text = storage.read(Scope::Site, self.key);
        if text == self.seen {
            return false;
        }
        self.seen = text;
        let text = self.seen.as_deref().unwrap_or_default();
        self.is_newer = super::is_newer(text, VERSION);
        let record = serde_json::from_str::<Record<Vec<Entry>>>(text).ok();
        self.entries =
            record.filter(|record| record.version == VERSION).map_or_else(Vec::new, |record| record.games);
        true
    }

    /// Stores the first `count` entries or, with none, frees the key. Returns whether that worked.
    pub(super) fn write(&mut self, storage: &mut dyn Storage, count: usize) -> bool {
        let record = Record { version: VERSION, games: &self.entries[..count] };
        let text = serde_json::to_string(&record).ok().filter(|_| count > 0);
        let is_written = storage.write(Scope::Site, self.key, text.as_deref());
        if is_written {
            (self.seen, self.is_newer) = (text, false);
        }
        is_written
    }

    /// Whether it takes any room in storage.
    pub(super) const fn is_stored(&self) -> bool {
        self.seen.is_some()
    }
}
