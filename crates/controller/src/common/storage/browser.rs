//! The browser's storage, as the controller sees it.

use std::collections::BTreeMap;

/// Who sees a stored text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Every tab, now and on later visits.
    Site,
    /// This tab, until it is closed.
    Tab,
}

/// Texts under keys. It may be blocked or full.
///
/// It is lent to each update, and is not an effect: reading what another tab wrote, acting on it and
/// writing back have to be one step, or a point could be lost in between.
pub trait Storage {
    /// The text under `key`.
    fn read(&self, scope: Scope, key: &str) -> Option<String>;

    /// Stores `text` or, with `None`, removes what is there. Returns whether that worked.
    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool;
}

/// Storage that deletes something less important when a write finds it full.
pub(crate) trait EvictingStorage: Storage {
    /// The same storage, for a write that is not worth deleting anything for.
    fn without_eviction(&mut self) -> &mut dyn Storage;
}

/// Storage with no browser behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStorage {
    /// What it holds.
    pub texts: BTreeMap<(Scope, String), String>,
    /// It refuses to store anything more.
    pub is_full: bool,
}

impl Storage for MemoryStorage {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        self.texts.get(&(scope, key.to_owned())).cloned()
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.is_full => return false,
            Some(text) => self.texts.insert((scope, key.to_owned()), text.to_owned()),
            None => self.texts.remove(&(scope, key.to_owned())),
        };
        true
    }
}
