//! Keeping this browser's seat in each live game, and its copy of the table, for every tab.

use serde::{Deserialize, Serialize};

use super::Storage;
use super::list::StoredList;
use crate::Timestamp;
use crate::live::{Device, Key, Live};
use crate::notices::Notices;
use crate::{Delivery, Notice, StorageTrouble};

const KEY: &str = "tictactoe.live";
const MOST_GAMES: usize = 50;
const DAY: u32 = 24 * 60 * 60;

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Entry {
    key: String,
    device: Device,
    /// As text, so that only the game in play is parsed.
    table: Option<String>,
    delivery: Delivery,
    /// After this the page no longer offers the way back, though the link still leads there.
    offered_until: Timestamp,
}

#[derive(Clone, Debug)]
pub(crate) struct LiveStore {
    /// The one that was last played or opened comes first.
    list: StoredList<Entry>,
    is_changed: bool,
    /// The player has been told that nothing is saved.
    has_warned: bool,
}

impl Default for LiveStore {
    fn default() -> Self {
        Self { list: StoredList::under(KEY), is_changed: false, has_warned: false }
    }
}

impl LiveStore {
    /// Adopts what another tab or an earlier visit stored, and returns whether that was anything new.
    pub(crate) fn load(&mut self, storage: &dyn Storage) -> bool {
        self.list.load(storage)
    }

    /// The game to offer the way back to.
    pub(crate) fn offered(&self, now: Timestamp) -> Option<Key> {
        let longest = self.list.entries.iter().rev().max_by_key(|entry| entry.offered_until);
        Key::read(&longest.filter(|entry| entry.offered_until > now)?.key)
    }

    /// A recent game in which the player has done something that has yet to reach the relay.
    pub(crate) fn unsent(&self, now: Timestamp) -> Option<Key> {
        let is_unsent = |entry: &&Entry| entry.delivery == Delivery::Unsent && entry.offered_until > now;
        Key::read(&self.list.entries.iter().find(is_unsent)?.key)
    }

    /// Gives `live` all that is kept of it.
    pub(crate) fn restore(&self, live: &mut Live) {
        if let Some(entry) = self.entry_of(live) {
            let table = entry.table.as_ref().and_then(|table| serde_json::from_str(table).ok());
            live.resume(entry.device, table, entry.delivery);
        }
    }

    /// Notes `live` as the latest game.
    pub(crate) fn touch(&mut self, live: &Live, now: Timestamp) {
        let days = match live.seat() {
            None => 0,
            // So an invitation that was only looked at does not hide a game in play.
            Some(_) if live.awaits_guest() && live.sitting.series().game().moves().is_empty() => 1,
            Some(_) => 7,
        };
        let (key, offered_until) = (live.key.to_string(), Timestamp(now.0.saturating_add(days * DAY)));
        self.list.entries.retain(|entry| entry.key != key);
        self.list.entries.insert(
            0,
            Entry {
                key,
                device: live.device,
                table: table_of(live),
                delivery: live.delivery(),
                offered_until,
            },
        );
        self.list.entries.truncate(MOST_GAMES);
        self.is_changed = true;
    }

    /// Tries again on each call, for as long as storage is behind.
    pub(crate) fn save(
        &mut self,
        storage: &mut dyn Storage,
        live: &Live,
        now: Timestamp,
        notices: &mut Notices,
    ) {
        if self
            .entry_of(live)
            .is_none_or(|entry| entry.table != table_of(live) || entry.delivery != live.delivery())
        {
            self.touch(live, now);
        }
        if !self.is_changed {
            return;
        }
        let (is_newer, count) = (self.list.is_newer(), self.list.entries.len());
        let notice =
            Notice::Storage(if is_newer { StorageTrouble::Newer } else { StorageTrouble::CannotSave });
        self.is_changed = is_newer || !self.list.write(storage, count);
        match (std::mem::replace(&mut self.has_warned, self.is_changed), self.is_changed) {
            (false, true) => notices.post(notice),
            (true, false) => notices.withdraw(|other| *other == notice),
            _ => {}
        }
    }

    fn entry_of(&self, live: &Live) -> Option<&Entry> {
        let key = live.key.to_string();
        self.list.entries.iter().find(|entry| entry.key == key)
    }
}

fn table_of(live: &Live) -> Option<String> {
    serde_json::to_string(live.table()?).ok()
}
