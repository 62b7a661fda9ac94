//! The player's finished rounds, and the dialog "Recent games" that lists them.

mod eviction;
mod recent;
mod record;

use tictactoe_game::Series;

use self::eviction::Evicting;
pub(crate) use self::recent::RecentDialog;
pub use self::recent::{LevelRecord, RecentEvent, RecentGame, RecentView};
use self::record::History;
use crate::common::storage::Slot;
use crate::common::{Scope, Storage, Timestamp};

#[derive(Clone, Debug)]
pub(crate) struct Library {
    history: Slot<History>,
}

impl Library {
    pub(crate) fn new() -> Self {
        Self { history: Slot::new(Scope::Site, "tictactoe.history") }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.history.value.is_empty()
    }

    /// Newest first.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = Series> {
        self.history.value.games().map(|(round, _)| round)
    }

    pub(crate) fn keep(&mut self, round: &Series, now: Timestamp) {
        self.history.value.keep(round, now);
    }

    pub(crate) fn remove(&mut self, round: &Series) {
        self.history.value.remove(round);
    }

    /// Keeps a round that every open tab sees end, and whose ending may be corrected afterwards.
    pub(crate) fn keep_once(&mut self, was: &Series, is: &Series, now: Timestamp) {
        self.history.value.keep_once(was, is, now);
    }

    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.history.load(storage);
    }

    /// Storage for the other records, which take room from the oldest rounds if they must. The library's own
    /// record is written last, by [`Evicting::finish`].
    pub(crate) fn evicting<'a>(&'a mut self, storage: &'a mut dyn Storage) -> Evicting<'a> {
        Evicting::new(storage, &mut self.history)
    }
}
