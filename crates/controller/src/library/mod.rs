//! The player's finished rounds, the dialog "Recent games" that lists them, and the levels that were beaten in them.

mod eviction;
mod levels;
mod recent;
mod recent_game;
mod record;

use tictactoe_game::{Level, Rules, Series};

use self::eviction::Evicting;
use self::levels::BeatenLevels;
pub(crate) use self::recent::RecentDialog;
pub use self::recent::{LevelRecord, RecentEvent, RecentView};
pub use self::recent_game::RecentGame;
use self::record::{History, PastRound};
use crate::common::storage::{Portable, Slot, WriteFault};
use crate::common::{Scope, Storage, Timestamp};

/// Its record is long, so unlike the others it is read again only when it is about to be shown or changed.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    history: Slot<History>,
    levels: Slot<BeatenLevels>,
}

impl Library {
    pub(crate) fn new() -> Self {
        Self {
            history: Slot::new(Scope::Site, "tictactoe.history"),
            levels: Slot::new(Scope::Site, "tictactoe.levels"),
        }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.history.value.is_empty()
    }

    /// Newest first.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = Series> {
        self.history.value.games().map(|game| game.series.clone())
    }

    pub(crate) fn keep(&mut self, round: Series, now: Timestamp, storage: &dyn Storage) {
        self.load(storage);
        self.history.value.keep(PastRound::new(round, now, None));
    }

    /// Keeps a round that several tabs or devices see end, in place of any with the same `id`. `None` takes that away.
    pub(crate) fn set_ending(
        &mut self,
        id: String,
        round: Option<Series>,
        now: Timestamp,
        storage: &dyn Storage,
    ) {
        self.load(storage);
        self.history.value.forget_id(&id);
        if let Some(round) = round {
            self.history.value.keep(PastRound::new(round, now, Some(id)));
        }
    }

    pub(crate) fn remove(&mut self, round: &Series, storage: &dyn Storage) {
        if round.outcome().is_some() {
            self.load(storage);
            self.history.value.remove(round);
        }
    }

    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.history.load(storage);
    }

    /// The highest on each board.
    pub(crate) fn beaten_levels(&self) -> &[(Rules, Level)] {
        self.levels.value.entries()
    }

    /// Raises the beaten levels to those of the rounds, and writes them. Doing both here keeps them within a restore's
    /// transaction. They take no room from the rounds, since they can be read from those again.
    pub(crate) fn update_levels(&mut self, storage: &mut dyn Storage) -> Vec<WriteFault> {
        self.levels.load(storage);
        self.history.value.games().for_each(|game| self.levels.value.note(game));
        self.levels.write(storage)
    }

    /// The rounds, and then the levels.
    pub(crate) fn portable(&mut self) -> [&mut dyn Portable; 2] {
        [&mut self.history, &mut self.levels]
    }

    /// Storage for the other records, which take room from the oldest rounds if they must. The library's own
    /// record is written last, by [`Evicting::finish`].
    pub(crate) fn evicting<'a>(&'a mut self, storage: &'a mut dyn Storage) -> Evicting<'a> {
        Evicting::new(storage, &mut self.history)
    }
}
