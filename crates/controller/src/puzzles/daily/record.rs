//! The stored form of the daily puzzles' journal.

use tictactoe_game::SaveError;

use super::journal::{Journal, JournalEntry};
use crate::common::storage::{Imported, List, ListEntry, Mergeable, Reading, Record, parse};

impl ListEntry for JournalEntry {
    /// Version 1 had no `given_up`.
    const VERSION: u64 = 2;
    const FIELD: &str = "days";

    fn read(text: &str) -> Result<Self, SaveError> {
        parse(text)
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }
}

impl Record for Journal {
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(|list| Self::of(list.entries))
    }

    fn write(&self) -> Option<String> {
        let mut list = List::default();
        list.entries = self.entries().to_vec();
        list.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        self.keep_ended(held);
        true
    }
}

impl Mergeable for Journal {
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        Ok(Imported::added(self.keep_further(&backup)))
    }
}
