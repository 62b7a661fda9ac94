//! The stored form of the daily puzzles' journal.

use tictactoe_game::SaveError;

use super::journal::{Journal, JournalEntry};
use crate::common::storage::{List, ListEntry, Reading, Record, parse};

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
