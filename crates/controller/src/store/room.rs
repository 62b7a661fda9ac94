//! Making room in full storage. The oldest recent games give way, one at a time, though not to the undo chain
//! while that has older steps of its own to give up.

use super::slot::{Record, Slot};
use super::undo::UndoRecord;
use super::{History, Scope, Storage};
use crate::StorageTrouble;

/// Storage in which a write that finds no room takes it from the history.
pub(super) struct GivingWay<'a> {
    storage: &'a mut dyn Storage,
    history: &'a mut Slot<History>,
    /// How many games have gone.
    dropped: usize,
}

impl<'a> GivingWay<'a> {
    pub(super) fn new(storage: &'a mut dyn Storage, history: &'a mut Slot<History>) -> Self {
        Self { storage, history, dropped: 0 }
    }

    /// The history is written last, with as many of its newest games as there is room for.
    pub(super) fn write_history(mut self, troubles: &mut Vec<StorageTrouble>) {
        if self.history.is_due(self.storage, troubles) && !self.fit_history() {
            troubles.push(StorageTrouble::CannotSave);
        }
        troubles.extend((self.dropped > 0).then_some(StorageTrouble::MadeRoom(self.dropped)));
    }

    /// Stores the chain without as many of its oldest steps as it takes, short of the last. Returns whether any went.
    pub(super) fn shorten_to_fit(&mut self, undo: &mut Slot<UndoRecord>) -> bool {
        let (mut shorter, steps) = (undo.value.clone(), undo.value.chain.earlier.len());
        while undo.sound().is_some()
            && !undo.put(self.storage, shorter.clone())
            && shorter.chain.earlier.len() > 1
        {
            // If no more than is there already will not go in, it is not room that is lacking.
            if shorter.write().is_none_or(|text| text.len() <= undo.size()) {
                return false;
            }
            shorter.chain.earlier.remove(0);
        }
        undo.value = shorter;
        undo.value.chain.earlier.len() < steps
    }

    fn fit_history(&mut self) -> bool {
        let mut shorter = self.history.value.clone();
        while !self.history.put(self.storage, shorter.clone()) {
            // If no more than is there already will not go in, it is not room that is lacking.
            if shorter.size() <= self.history.size() || shorter.drop_oldest().is_none() {
                return false;
            }
        }
        self.dropped += self.history.value.len() - shorter.len();
        self.history.value = shorter;
        true
    }
}

impl Storage for GivingWay<'_> {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        self.storage.read(scope, key)
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        if self.storage.write(scope, key, text) {
            return true;
        }
        let Some(whole) = self.history.sound().filter(|_| scope == Scope::Site).cloned() else {
            return false;
        };
        let room_before = self.storage.read(scope, key).map_or(0, |old| key.len() + old.len());
        let needed = text.map_or(0, |text| key.len() + text.len()).saturating_sub(room_before);
        let (size, mut shorter, mut gone) = (self.history.size(), whole.clone(), Vec::new());
        while size.saturating_sub(self.history.size()) < needed {
            let Some(oldest) = shorter.drop_oldest() else { break };
            if !self.history.put(self.storage, shorter.clone()) {
                break;
            }
            gone.push(oldest);
            if self.storage.write(scope, key, text) {
                self.dropped += self.history.value.forget(&gone);
                return true;
            }
        }
        // It did not help, so the games go back. If they cannot, this tab still has them and tries again.
        if !gone.is_empty() {
            self.history.put(self.storage, whole);
        }
        false
    }
}
