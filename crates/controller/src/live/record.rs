//! The stored list of live games: this browser's seat in each, and its copy of the table.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tictactoe_game::{SaveError, Seat};

use super::game::LiveGame;
use super::secrets::{Device, Key};
use super::table::{Delivery, Table};
use crate::common::storage::{Imported, List, ListEntry, Mergeable, Reading, Record, parse, parse_head};
use crate::common::{Timestamp, sort_by_key};

/// Of the games that are off the list, and again of those that were only watched. The list itself has no limit.
const MOST_UNLISTED: usize = 50;
const SECONDS_A_DAY: u32 = 24 * 60 * 60;

/// In order of key, so that two tabs which hold the same games write the same text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LiveGames(List<LiveGame>);

#[derive(Deserialize, Serialize)]
struct StoredGame {
    key: String,
    device: Device,
    /// As JSON text, or `None` until it has come from the relay.
    table: Option<String>,
    active: Timestamp,
    removals: u32,
}

#[derive(Deserialize)]
struct Version1 {
    key: String,
    device: Device,
    table: Option<String>,
    /// How far this player's log had come. The table did not say.
    delivery: Delivery,
    offered_until: Timestamp,
}

impl Version1 {
    fn migrate(self) -> Result<LiveGame, SaveError> {
        let mut table = self.table.as_deref().map(Table::from_json).transpose()?;
        for seat in [Seat::Left, Seat::Right] {
            if let Some(player) = table.as_mut().and_then(|table| table.player_mut(seat)) {
                player.note_delivery(if player.holder() == self.device {
                    self.delivery
                } else {
                    Delivery::Sent
                });
            }
        }
        if let Some(table) = &mut table {
            table.acknowledge(self.device);
        }
        let key = Key::read(&self.key).ok_or(SaveError::Damaged)?;
        let mut game = LiveGame::new(key, self.device, table, self.offered_until);
        let days_offered = match game.player() {
            None => 0,
            Some(player) if game.awaits_guest() && !player.has_moved() => 1,
            Some(_) => 7,
        };
        game.active.0 = game.active.0.saturating_sub(days_offered * SECONDS_A_DAY);
        Ok(game)
    }
}

impl ListEntry for LiveGame {
    const VERSION: u64 = 2;

    fn read(text: &str) -> Result<Self, SaveError> {
        let Ok(StoredGame { key, device, table, active, removals }) = parse(text) else {
            return parse::<Version1>(text)?.migrate();
        };
        let table = table.as_deref().map(Table::from_json).transpose()?;
        let mut game = Self::new(Key::read(&key).ok_or(SaveError::Damaged)?, device, table, active);
        game.removals = removals;
        Ok(game)
    }

    fn write(&self) -> Option<String> {
        let (key, table) = (self.key.to_string(), self.table().and_then(|it| serde_json::to_string(it).ok()));
        let Self { device, active, removals, .. } = *self;
        serde_json::to_string(&StoredGame { key, device, table, active, removals }).ok()
    }

    /// The key and the device come first, and are the seat. The relay or the friend has the rest.
    fn salvage(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct StoredSeat {
            key: String,
            device: Device,
        }
        let StoredSeat { key, device } = parse(text).or_else(|_| parse_head(text, 2)).ok()?;
        Some(Self::new(Key::read(&key)?, device, None, Timestamp::default()))
    }
}

impl Record for LiveGames {
    /// Every tab follows every game, so two often write at once.
    const ALWAYS_MERGES: bool = true;

    fn read(text: &str) -> Reading<Self> {
        List::<LiveGame>::read(text).map(|mut list| {
            let (entries, mut games) = (std::mem::take(&mut list.entries), Self(list));
            for game in &entries {
                games.take_in(game);
            }
            games
        })
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        for other in held.iter() {
            let game = self.take_in(other);
            game.removals = game.removals.max(other.removals);
        }
        true
    }
}

impl Mergeable for LiveGames {
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        let (mut added, mut left_out) = (0, 0);
        for other in backup.0.into_whole()? {
            if !self.has_room_for(&other) {
                left_out += usize::from(other.is_own());
                continue;
            }
            let had_seat = self.get(other.key).is_some_and(|game| game.device == other.device);
            let game = self.take_in(&other);
            added += usize::from(!had_seat && game.device == other.device && game.is_own());
        }
        Ok(Imported::Merged { added, left_out })
    }
}

impl LiveGames {
    pub(super) fn iter(&self) -> impl Iterator<Item = &LiveGame> {
        self.0.entries.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut LiveGame> {
        self.0.entries.iter_mut()
    }

    pub(super) fn get(&self, key: Key) -> Option<&LiveGame> {
        self.0.entries.get(self.place(key).ok()?)
    }

    pub(super) fn get_mut(&mut self, key: Key) -> Option<&mut LiveGame> {
        let place = self.place(key).ok()?;
        self.0.entries.get_mut(place)
    }

    /// Those that pass the test, with the latest to have had any play first.
    pub(super) fn latest(&self, is_wanted: &dyn Fn(&LiveGame) -> bool) -> Vec<&LiveGame> {
        let mut games = Vec::from_iter(self.iter().filter(|game| is_wanted(game)));
        sort_by_key(&mut games, |game| Reverse(game.active));
        games
    }

    /// Whether a later release has stored the game with this key, which is then left as it is.
    pub(super) fn is_newer(&self, key: Key) -> bool {
        let mut newer = self.0.newer().peekable();
        newer.peek().is_some() && newer.any(|text| text.contains(&key.to_string()))
    }

    /// The copy of this game that is here, which is `other` if there was none.
    pub(super) fn get_or_insert(&mut self, other: &LiveGame) -> &mut LiveGame {
        let place = self.place(other.key).unwrap_or_else(|place| {
            self.0.entries.insert(place, other.clone());
            place
        });
        &mut self.0.entries[place]
    }

    /// Adds a game, or merges it into the copy that is here.
    pub(super) fn take_in(&mut self, other: &LiveGame) -> &mut LiveGame {
        let game = self.get_or_insert(other);
        if game != other {
            game.merge(other);
        }
        game
    }

    /// Forgets the oldest games beyond the limits, of those that are not followed.
    pub(super) fn prune(&mut self, is_followed: &dyn Fn(&LiveGame) -> bool) {
        let spare = |is_own: bool| self.latest(&|game| game.is_own() == is_own && !is_followed(game));
        let oldest =
            [true, false].into_iter().flat_map(|is_own| spare(is_own).into_iter().skip(MOST_UNLISTED));
        let dropped = Vec::from_iter(oldest.map(|game| game.key));
        self.0.entries.retain(|game| !dropped.contains(&game.key));
    }

    /// Drops this release's copy of any game that a later one has stored.
    pub(super) fn leave_newer_alone(&mut self) {
        let newer = Vec::from_iter(self.iter().map(|game| game.key).filter(|&key| self.is_newer(key)));
        self.0.entries.retain(|game| !newer.contains(&game.key));
    }

    /// Whether it can be added without [`Self::prune`] then dropping another.
    fn has_room_for(&self, other: &LiveGame) -> bool {
        let unlisted = self.iter().filter(|game| !game.is_listed() && game.is_own() == other.is_own());
        other.is_listed() || self.get(other.key).is_some() || unlisted.count() < MOST_UNLISTED
    }

    fn place(&self, key: Key) -> Result<usize, usize> {
        self.0.entries.binary_search_by_key(&key, |game| game.key)
    }
}
