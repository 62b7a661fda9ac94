//! This browser's seat in each live game, and its copy of the table.

use serde::{Deserialize, Serialize};
use tictactoe_game::SaveError;

use super::game::{Delivery, LiveGame};
use super::secrets::{Device, Key};
use super::table::Table;
use crate::common::Timestamp;
use crate::common::storage::{List, ListEntry, Reading, Record, parse, parse_head};

const MOST_GAMES: usize = 50;
const DAY: u32 = 24 * 60 * 60;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
struct StoredGame {
    key: String,
    device: Device,
    /// As JSON text, or `None` until it has come from the relay.
    table: Option<String>,
    delivery: Delivery,
    /// After this the page no longer offers the way back, though the link still leads there.
    offered_until: Timestamp,
}

/// The one that was last played or opened comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LiveGames(List<StoredGame>);

impl ListEntry for StoredGame {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, SaveError> {
        let game: Self = parse(text)?;
        game.table.as_deref().map(Table::from_json).transpose()?;
        Key::read(&game.key).map(|_| game).ok_or(SaveError::Damaged)
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// The key and the device come first, and are the seat. The relay or the friend has the rest.
    fn salvage(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct StoredSeat {
            key: String,
            device: Device,
        }
        let StoredSeat { key, device } = parse(text).or_else(|_| parse_head(text, 2)).ok()?;
        Key::read(&key)?;
        let offered_until = parse(text).map_or(Timestamp::default(), |game: Self| game.offered_until);
        Some(Self { key, device, table: None, delivery: Delivery::Sent, offered_until })
    }
}

impl Record for LiveGames {
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        for game in &held.0.entries {
            match self.0.entries.iter().position(|other| other.key == game.key) {
                Some(place) if self.0.entries[place].table.is_none() => self.0.entries[place] = game.clone(),
                None if !self.is_newer(&game.key) => self.0.entries.push(game.clone()),
                Some(_) | None => {}
            }
        }
        true
    }
}

impl LiveGames {
    pub(super) const fn is_empty(&self) -> bool {
        self.0.entries.is_empty()
    }

    /// Whether a later release has stored the game with this key, which is then left as it is.
    pub(super) fn is_newer(&self, key: &str) -> bool {
        self.0.newer().any(|text| text.contains(key))
    }

    /// The game to offer the way back to.
    pub(super) fn offered(&self, now: Timestamp) -> Option<Key> {
        let longest = self.0.entries.iter().rev().max_by_key(|game| game.offered_until);
        Key::read(&longest.filter(|game| game.offered_until > now)?.key)
    }

    /// A recent game in which the player has done something that has yet to reach the relay.
    pub(super) fn unsent(&self, now: Timestamp) -> Option<Key> {
        let is_unsent = |game: &&StoredGame| game.delivery == Delivery::Unsent && game.offered_until > now;
        Key::read(&self.0.entries.iter().find(is_unsent)?.key)
    }

    /// Gives `live` all that is kept of it.
    pub(super) fn restore(&self, live: &mut LiveGame) {
        if let Some(game) = self.entry_of(live) {
            let table = game.table.as_deref().and_then(|table| Table::from_json(table).ok());
            live.resume(game.device, table, game.delivery);
        }
    }

    /// Notes `live` as the latest game.
    pub(super) fn touch(&mut self, live: &LiveGame, now: Timestamp) {
        let days = match live.seat() {
            None => 0,
            // So an invitation that was only looked at does not hide a game in play.
            Some(_) if live.awaits_guest() && live.session.series().game().moves().is_empty() => 1,
            Some(_) => 7,
        };
        let (key, offered_until) = (live.key.to_string(), Timestamp(now.0.saturating_add(days * DAY)));
        if !self.is_newer(&key) {
            let (games, table, delivery) = (&mut self.0.entries, table_of(live), live.delivery());
            games.retain(|game| game.key != key);
            games.insert(0, StoredGame { key, device: live.device, table, delivery, offered_until });
            games.truncate(MOST_GAMES);
        }
    }

    /// Notes `live` if it has changed.
    pub(super) fn follow(&mut self, live: &LiveGame, now: Timestamp) {
        if self
            .entry_of(live)
            .is_none_or(|game| game.table != table_of(live) || game.delivery != live.delivery())
        {
            self.touch(live, now);
        }
    }

    fn entry_of(&self, live: &LiveGame) -> Option<&StoredGame> {
        let key = live.key.to_string();
        self.0.entries.iter().find(|game| game.key == key)
    }
}

fn table_of(live: &LiveGame) -> Option<String> {
    serde_json::to_string(live.table()?).ok()
}
