//! Making room in full storage, by deleting the oldest finished rounds one at a time.

use super::record::History;
use crate::common::storage::{EvictingStorage, Slot, WriteFault};
use crate::common::{Scope, Storage};

/// Storage in which a write that finds no room takes it from the history.
pub(crate) struct Evicting<'a> {
    storage: &'a mut dyn Storage,
    history: &'a mut Slot<History>,
    /// How many games have gone.
    dropped: usize,
}

impl<'a> Evicting<'a> {
    pub(super) fn new(storage: &'a mut dyn Storage, history: &'a mut Slot<History>) -> Self {
        Self { storage, history, dropped: 0 }
    }

    /// The history is written last, with as many of its newest games as there is room for.
    pub(crate) fn finish(mut self) -> Vec<WriteFault> {
        if !self.history.is_up_to_date() {
            self.history.load(self.storage);
        }
        let mut faults = Vec::new();
        if self.history.is_due(self.storage, &mut faults) && !self.fit_history() {
            faults.push(WriteFault::Refused);
        }
        faults.extend((self.dropped > 0).then_some(WriteFault::Shortened(self.dropped)));
        faults
    }

    fn fit_history(&mut self) -> bool {
        let mut shorter = self.history.value.clone();
        while !self.history.put(self.storage, shorter.clone()) {
            // Storage that refuses a text no longer than the one it holds is blocked, not full.
            if shorter.size() <= self.history.size() || shorter.drop_oldest().is_none() {
                return false;
            }
        }
        self.dropped += self.history.value.len() - shorter.len();
        self.history.value = shorter;
        true
    }
}

impl Storage for Evicting<'_> {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        self.storage.read(scope, key)
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        if self.storage.write(scope, key, text) {
            return true;
        }
        self.history.load(self.storage);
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

impl EvictingStorage for Evicting<'_> {
    fn without_eviction(&mut self) -> &mut dyn Storage {
        self.storage
    }
}
