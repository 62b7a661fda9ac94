//! The stored form of the player's own series: the save, whose format is the core's, and its undo chain.

use tictactoe_game::{SaveError, Series, Vacancy};

use crate::common::storage::{EvictingStorage, GameFaults, Reading, Record, Slot, UndoRecord, WriteFault};
use crate::common::{GameSession, Scope, Storage};

pub(super) const SAVE_KEY: &str = "tictactoe";

#[derive(Clone, Debug)]
pub(super) struct SaveRecords {
    /// `None` until there is something worth saving.
    save: Slot<Option<Series>>,
    undo: Slot<UndoRecord>,
    /// Version 1 had a key of its own, whose text a tab that is still on that release deletes.
    undo_version_1: Slot<UndoRecord>,
}

impl Record for Option<Series> {
    fn read(text: &str) -> Reading<Self> {
        match Series::from_json(text) {
            Err(SaveError::Damaged) => {
                Reading { value: Series::salvage(text).map(Some), fault: Some(SaveError::Damaged) }
            }
            read => read.map(Some).into(),
        }
    }

    fn write(&self) -> Option<String> {
        self.as_ref().map(Series::to_json)
    }
}

impl SaveRecords {
    pub(super) fn new() -> Self {
        Self {
            save: Slot::new(Scope::Site, SAVE_KEY),
            undo: Slot::new(Scope::Site, "tictactoe.undo"),
            undo_version_1: Slot::new(Scope::Site, "tictactoe.cleared"),
        }
    }

    /// Gives `own` whatever storage holds anew. Returns whether there was anything.
    pub(super) fn load(&mut self, storage: &dyn Storage, own: &mut GameSession) -> bool {
        let has_changed =
            self.save.load(storage) | self.undo.load(storage) | self.undo_version_1.load(storage);
        // While the save is a later release's, this tab keeps its own game and chain.
        if has_changed && !self.save.is_newer() {
            let series = self.save.value.as_ref().unwrap_or(own.series()).clone();
            let chain = self.undo.value.chain_with(&self.undo_version_1.value, &series);
            own.adopt(series, chain);
        }
        has_changed
    }

    pub(super) fn export(&self) -> Option<String> {
        self.save.export()
    }

    pub(super) const fn has_save(&self) -> bool {
        self.save.is_stored()
    }

    /// Whether there is more to lose than a first round between two players with no names.
    pub(super) fn has_progress(&self) -> bool {
        self.save
            .value
            .as_ref()
            .is_some_and(|series| series.round() > 1 || series.vacancy() != Vacancy::First)
    }

    /// Has `series` saved even if it is the default, which otherwise is not.
    pub(super) fn save(&mut self, series: &Series) {
        self.save.value = Some(series.clone());
    }

    /// A reset moves a series from the save to the chain, and Undo moves it back. Whichever record gains it is
    /// written first, and the other only if that worked, so that it is always in one of them.
    pub(super) fn write(&mut self, storage: &mut dyn EvictingStorage, own: &mut GameSession) -> GameFaults {
        if self.save.value.as_ref().map_or(*own.series() != Series::default(), |saved| saved != own.series())
        {
            self.save(own.series());
        }
        let chain_gains =
            self.undo.sound().is_some_and(|stored| !stored.chain.earlier.starts_with(&own.chain().earlier));
        let (save_faults, mut undo_faults);
        if chain_gains {
            undo_faults = self.write_chain(storage, own, !self.save.is_newer());
            save_faults = if self.undo.is_up_to_date() { self.save.write(storage) } else { Vec::new() };
        } else {
            save_faults = self.save.write(storage);
            undo_faults = self.write_chain(storage, own, self.save.is_up_to_date());
        }
        if self.save.is_up_to_date() && self.undo.is_up_to_date() {
            self.undo_version_1.value = UndoRecord::default();
        }
        undo_faults.extend(self.undo_version_1.write(storage));
        GameFaults { game: save_faults, undo_chain: undo_faults }
    }

    /// Unless it `may_change`, this only tries again what an earlier write left undone.
    fn write_chain(
        &mut self,
        storage: &mut dyn EvictingStorage,
        own: &mut GameSession,
        may_change: bool,
    ) -> Vec<WriteFault> {
        let mut faults = Vec::new();
        if may_change && self.undo.value.chain != *own.chain() {
            self.undo.value.chain = own.chain().clone();
            let dropped = self.shorten_to_fit(storage.without_eviction());
            if dropped > 0 {
                own.adopt(own.series().clone(), self.undo.value.chain.clone());
                faults.push(WriteFault::Shortened(dropped));
            }
        }
        faults.extend(self.undo.write(storage));
        faults
    }

    /// Stores the chain without as many of its oldest steps as it takes, short of the last. Returns how many went.
    fn shorten_to_fit(&mut self, storage: &mut dyn Storage) -> usize {
        let undo = &mut self.undo;
        let (mut shorter, steps) = (undo.value.clone(), undo.value.chain.earlier.len());
        while undo.sound().is_some() && !undo.put(storage, shorter.clone()) && shorter.chain.earlier.len() > 1
        {
            // Storage that refuses a text no longer than the one it holds is blocked, not full.
            if shorter.write().is_none_or(|text| text.len() <= undo.size()) {
                return 0;
            }
            shorter.chain.earlier.remove(0);
        }
        undo.value = shorter;
        steps - undo.value.chain.earlier.len()
    }
}
