//! The stored form of the daily puzzles' journal.

use tictactoe_game::SaveError;

use super::Puzzles;
use super::journal::{Journal, JournalEntry};
use crate::common::storage::{Imported, List, ListEntry, Portable, Reading, Record, parse};

impl ListEntry for JournalEntry {
    const VERSION: u64 = 1;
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
        self.keep_solved(held);
        true
    }
}

impl Portable for Puzzles {
    fn key(&self) -> &'static str {
        self.journal.key()
    }

    fn export(&self) -> Option<String> {
        self.journal.export()
    }

    fn import(&mut self, text: &str) -> Result<Imported, SaveError> {
        let added = self.journal.value.keep_further(&Journal::read(text).whole()?);
        self.follow_journal();
        Ok(Imported::added(added))
    }
}
