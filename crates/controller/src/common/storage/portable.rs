//! Records that go into a backup, and are merged with one.

use tictactoe_game::SaveError;

use super::slot::{Reading, Record, Slot};

/// What came of merging in one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Imported {
    /// So many things were new to this device and were added, and so many more found the record full.
    Merged { added: usize, left_out: usize },
    /// The two cannot be merged, so the device's was kept.
    Kept,
}

impl Imported {
    pub(crate) const fn added(added: usize) -> Self {
        Self::Merged { added, left_out: 0 }
    }
}

/// What a backup asks of a record. A [`Slot`] has it, if its format is [`Mergeable`].
pub(crate) trait Portable {
    /// Its key in storage, and in the file.
    fn key(&self) -> &'static str;

    /// In its stored format, or `None` if there is nothing in it.
    fn export(&self) -> Option<String>;

    /// Adds what `text` has and this device lacks. It loses nothing, and doing it again adds nothing.
    fn import(&mut self, text: &str) -> Result<Imported, SaveError>;

    /// Takes `text` in place of what an import [kept](Imported::Kept), because the player has asked for that.
    fn replace(&mut self, _text: &str) {}
}

pub(crate) trait Mergeable: Record {
    /// Adds what `backup` has and this lacks.
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError>;
}

impl<R> Reading<R> {
    /// The record, if all of it could be read.
    pub(crate) fn whole(self) -> Result<R, SaveError> {
        self.fault.map_or(self.value.ok_or(SaveError::Damaged), Err)
    }
}

impl<R: Mergeable> Portable for Slot<R> {
    fn key(&self) -> &'static str {
        self.key()
    }

    fn export(&self) -> Option<String> {
        self.export()
    }

    fn import(&mut self, text: &str) -> Result<Imported, SaveError> {
        self.value.add(R::read(text).whole()?)
    }
}
