//! Keeping the games between visits, and in step between tabs.
//!
//! Each record has a file with its format. What happens when one is damaged, is newer or finds no room is
//! decided once for all of them, in `slot.rs` and `room.rs`.

mod daily;
mod history;
mod list;
mod live;
mod preferences;
mod room;
mod save;
mod slot;
mod storage;
mod tab;
mod undo;

use tictactoe_game::{Series, Vacancy};

pub(crate) use self::history::History;
use self::live::LiveGames;
use self::preferences::Preferences;
use self::room::GivingWay;
pub(crate) use self::slot::version;
use self::slot::{AnySlot, Slot};
pub use self::storage::{MemoryStorage, Scope, Storage};
use self::tab::TabStore;
use self::undo::UndoRecord;
use crate::daily::Journal;
use crate::notices::Notices;
use crate::sitting::Sitting;
use crate::{Notice, StorageTrouble};

/// Every record, as this tab holds it.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` until there is something worth saving.
    pub(crate) save: Slot<Option<Series>>,
    undo: Slot<UndoRecord>,
    /// Where version 1 was. A tab that is still on its release deletes whatever it finds there.
    cleared: Slot<UndoRecord>,
    pub(crate) history: Slot<History>,
    pub(crate) live: Slot<LiveGames>,
    pub(crate) journal: Slot<Journal>,
    pub(crate) preferences: Slot<Preferences>,
    pub(crate) tab: TabStore,
    /// What stood in the way of the last write, which the player has been told.
    obstacles: Vec<StorageTrouble>,
}

/// Which records storage held anew.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changes {
    pub(crate) save: bool,
    pub(crate) live: bool,
    pub(crate) journal: bool,
}

impl Store {
    pub(crate) fn new() -> Self {
        Self {
            save: Slot::new(Scope::Site, "tictactoe"),
            undo: Slot::new(Scope::Site, "tictactoe.undo"),
            cleared: Slot::new(Scope::Site, "tictactoe.cleared"),
            history: Slot::new(Scope::Site, "tictactoe.history"),
            live: Slot::new(Scope::Site, "tictactoe.live"),
            journal: Slot::new(Scope::Site, "tictactoe.daily"),
            preferences: Slot::new(Scope::Site, "tictactoe.preferences"),
            tab: TabStore::new(),
            obstacles: Vec::new(),
        }
    }

    /// Adopts what another tab or an earlier visit stored, and gives `own` its part.
    pub(crate) fn load(&mut self, storage: &dyn Storage, own: &mut Sitting) -> Changes {
        self.history.load(storage);
        self.preferences.load(storage);
        self.tab.load(storage);
        let save = self.save.load(storage) | self.undo.load(storage) | self.cleared.load(storage);
        // While the save is a later release's, this tab's game and its chain are its own.
        if save && !self.save.is_newer() {
            let series = self.save.value.as_ref().unwrap_or(own.series()).clone();
            let chain = self.undo.value.chain_with(&self.cleared.value, &series);
            own.adopt(series, chain);
        }
        Changes { save, live: self.live.load(storage), journal: self.journal.load(storage) }
    }

    /// Whether the site has been visited before, as far as storage shows.
    pub(crate) fn has_save(&self) -> bool {
        self.save.is_stored()
    }

    /// Whether there is more to lose than a first round between two players with no names.
    pub(crate) fn has_progress(&self) -> bool {
        let is_worth_keeping = |series: &Series| series.round() > 1 || series.vacancy() != Vacancy::First;
        self.save.value.as_ref().is_some_and(is_worth_keeping)
            || !self.history.value.is_empty()
            || !self.live.value.is_empty()
            || self.journal.value.has_solved()
    }

    /// Writes every record that has changed, and tells the player whatever came of that.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage, own: &mut Sitting, notices: &mut Notices) {
        if self.save.value.as_ref().map_or(*own.series() != Series::default(), |saved| saved != own.series())
        {
            self.save.value = Some(own.series().clone());
        }
        let Self { save, undo, cleared, history, live, journal, preferences, tab, .. } = self;
        let (mut room, mut troubles) = (GivingWay::new(storage, history), Vec::new());
        // A series moves between the save and the chain, and whichever gains it is written before the other lets go.
        let chain_gains =
            undo.sound().is_some_and(|stored| !stored.chain.earlier.starts_with(&own.chain().earlier));
        if !chain_gains {
            save.write(&mut room, &mut troubles);
        }
        if (save.is_up_to_date() || chain_gains && !save.is_newer()) && undo.value.chain != *own.chain() {
            undo.value.chain = own.chain().clone();
            if room.shorten_to_fit(undo) {
                own.adopt(own.series().clone(), undo.value.chain.clone());
                troubles.push(StorageTrouble::ShortenedUndo);
            }
        }
        undo.write(&mut room, &mut troubles);
        if chain_gains && undo.is_up_to_date() {
            save.write(&mut room, &mut troubles);
        }
        if save.is_up_to_date() && undo.is_up_to_date() {
            cleared.value = UndoRecord::default();
        }
        let others: [&mut dyn AnySlot; 4] = [cleared, live, journal, preferences];
        for slot in others.into_iter().chain(tab.slots()) {
            slot.write(&mut room, &mut troubles);
        }
        room.write_history(&mut troubles);
        self.tell(troubles, notices);
    }

    /// An obstacle is reported once, not at every move, and its notice goes when it does.
    fn tell(&mut self, troubles: Vec<StorageTrouble>, notices: &mut Notices) {
        for &gone in self.obstacles.iter().filter(|obstacle| !troubles.contains(obstacle)) {
            notices.withdraw(|notice| *notice == Notice::Storage(gone));
        }
        // The save's come first in the list, and so end on top.
        for &trouble in troubles.iter().rev().filter(|trouble| !self.obstacles.contains(trouble)) {
            notices.post(Notice::Storage(trouble));
        }
        self.obstacles = troubles.into_iter().filter(|trouble| trouble.lasts()).collect();
    }
}
