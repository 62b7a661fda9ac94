//! Several writes that stand or fall together.

use super::browser::{Scope, Storage};

/// Storage that remembers what its writes replaced.
pub(crate) struct Transaction<'a> {
    storage: &'a mut dyn Storage,
    replaced: Vec<(Scope, String, Option<String>)>,
}

impl<'a> Transaction<'a> {
    pub(crate) fn new(storage: &'a mut dyn Storage) -> Self {
        Self { storage, replaced: Vec::new() }
    }

    /// The last write is undone first, so each old text has the room that it had.
    pub(crate) fn roll_back(self) {
        for (scope, key, text) in self.replaced.into_iter().rev() {
            self.storage.write(scope, &key, text.as_deref());
        }
    }
}

impl Storage for Transaction<'_> {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        self.storage.read(scope, key)
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        let old = self.storage.read(scope, key);
        let is_written = self.storage.write(scope, key, text);
        self.replaced.extend(is_written.then(|| (scope, key.to_owned(), old)));
        is_written
    }
}
