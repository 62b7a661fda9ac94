//! The list of kept analyses. It has no limit, and only the player takes anything off it.

use std::sync::Arc;

use tictactoe_game::SaveError;

use super::format::StoredAnalysis;
use crate::analysis::document::Analysis;
use crate::common::storage::{Imported, List, ListEntry, Mergeable, Reading, Record, parse};

/// The last to have changed come first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::analysis) struct KeptAnalyses(List<Arc<Entry>>);

/// An analysis with its text, so that a change to one does not write out all the others again.
#[derive(Debug, PartialEq, Eq)]
struct Entry {
    analysis: Analysis,
    text: Option<String>,
}

impl ListEntry for Arc<Entry> {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, SaveError> {
        Ok(Self::new(Entry { analysis: parse::<StoredAnalysis>(text)?.open()?, text: Some(text.to_owned()) }))
    }

    fn write(&self) -> Option<String> {
        self.text.clone()
    }
}

impl KeptAnalyses {
    pub(in crate::analysis) fn iter(&self) -> impl Iterator<Item = &Analysis> {
        self.0.entries.iter().map(|entry| &entry.analysis)
    }

    /// It takes the place of any with the same id.
    pub(super) fn put(&mut self, analysis: &Analysis) {
        self.remove(&analysis.id);
        let text = serde_json::to_string(&StoredAnalysis::of(analysis)).ok();
        let place = self.iter().take_while(|other| other.changed > analysis.changed).count();
        self.0.entries.insert(place, Arc::new(Entry { analysis: analysis.clone(), text }));
    }

    /// Those that have one of these ids.
    pub(super) fn only(&self, ids: &[String]) -> Self {
        let mut some = Self::default();
        some.0
            .entries
            .extend(self.0.entries.iter().filter(|entry| ids.contains(&entry.analysis.id)).cloned());
        some
    }

    pub(super) fn remove(&mut self, id: &str) -> Option<Analysis> {
        let place = self.iter().position(|analysis| analysis.id == id)?;
        Some(self.0.entries.remove(place).analysis.clone())
    }

    /// Adds `other`, or its lines and notes to the copy that is here. Returns whether any of that was new.
    pub(super) fn absorb(&mut self, other: &Analysis) -> bool {
        let Some(own) = self.iter().find(|analysis| analysis.id == other.id) else {
            self.put(other);
            return true;
        };
        let mut merged = own.clone();
        if let Some(spare) = merged.absorb(other) {
            return self.absorb(&spare);
        }
        let is_new = merged.tree != own.tree;
        if is_new {
            self.put(&merged);
        }
        is_new
    }
}

impl Record for KeptAnalyses {
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }

    fn merge(&mut self, held: &Self) -> bool {
        held.iter().for_each(|analysis| _ = self.absorb(analysis));
        true
    }
}

impl Mergeable for KeptAnalyses {
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        let entries = backup.0.into_whole()?;
        Ok(Imported::added(entries.iter().rev().filter(|entry| self.absorb(&entry.analysis)).count()))
    }
}
