//! "Save a backup" and "Restore a backup".
//!
//! It knows no feature. It is handed the records, each of which knows how to merge itself, and each with a `Label`
//! that tells the player which it is.

mod file;

use self::file::Records;
pub use self::file::{BackupFault, MAX_BACKUP_BYTES};
use crate::common::storage::{Imported, Portable};
use crate::common::{Context, PageEffect};

/// What the player does with a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupEvent {
    /// Downloads one.
    Save,
    /// Merges in the file that was chosen, which holds this text or could not be read.
    Restore(Result<String, BackupFault>),
    /// Takes the backup's version of whatever could not be merged.
    Replace,
}

/// What came of the last of those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupOutcome<Label> {
    /// The file was handed to the browser.
    Saved,
    /// One was merged in.
    Restored {
        /// How many things each record gained, if any.
        added: Vec<(Label, usize)>,
        /// How many did not fit in each record that is full.
        left_out: Vec<(Label, usize)>,
        /// The records that could not be merged, and are still the device's.
        kept: Vec<Label>,
    },
    /// Nothing has changed.
    Refused(BackupFault),
}

#[derive(Clone, Debug)]
pub(crate) struct Backup<Label> {
    pub(crate) outcome: Option<BackupOutcome<Label>>,
    /// The backup's texts of the records that were kept.
    unmerged: Records,
}

impl<Label: Copy> Backup<Label> {
    pub(crate) const fn new() -> Self {
        Self { outcome: None, unmerged: Records::new() }
    }

    /// After a fault some of the `records` may have changed, so the caller must put them back.
    pub(crate) fn update(
        &mut self,
        event: BackupEvent,
        records: Vec<(Label, &mut dyn Portable)>,
        cx: &mut Context,
    ) -> Result<(), BackupFault> {
        let unmerged = std::mem::take(&mut self.unmerged);
        match event {
            BackupEvent::Save => self.save(&records, cx),
            BackupEvent::Restore(text) => self.restore(file::read(&text?)?, records)?,
            BackupEvent::Replace => self.replace(&unmerged, records),
        }
        Ok(())
    }

    pub(crate) fn refuse(&mut self, fault: BackupFault) {
        *self = Self { outcome: Some(BackupOutcome::Refused(fault)), ..Self::new() };
    }

    fn save(&mut self, records: &[(Label, &mut dyn Portable)], cx: &mut Context) {
        let mut texts = Records::new();
        texts.extend(
            records.iter().filter_map(|(_, record)| Some((record.key().to_owned(), record.export()?))),
        );
        let name = format!("tictactoe-backup-{}.json", cx.clock.today());
        cx.effects.extend(file::write(texts).map(|text| PageEffect::SaveFile {
            name,
            media_type: "application/json",
            text,
        }));
        self.outcome = Some(BackupOutcome::Saved);
    }

    fn restore(
        &mut self,
        mut texts: Records,
        records: Vec<(Label, &mut dyn Portable)>,
    ) -> Result<(), BackupFault> {
        let (mut added, mut left_out, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        for (name, record) in records {
            let Some((key, text)) = texts.remove_entry(record.key()) else { continue };
            match record.import(&text)? {
                Imported::Merged { added: gained, left_out: lost } => {
                    added.extend((gained > 0).then_some((name, gained)));
                    left_out.extend((lost > 0).then_some((name, lost)));
                }
                Imported::Kept => {
                    kept.push(name);
                    self.unmerged.insert(key, text);
                }
            }
        }
        self.outcome = Some(BackupOutcome::Restored { added, left_out, kept });
        // What is left belongs to a feature that this release lacks.
        texts.is_empty().then_some(()).ok_or(BackupFault::Newer)
    }

    fn replace(&mut self, texts: &Records, records: Vec<(Label, &mut dyn Portable)>) {
        let Some(BackupOutcome::Restored { added, kept, .. }) = &mut self.outcome else { return };
        for (_, record) in records {
            if let Some(text) = texts.get(record.key()) {
                record.replace(text);
            }
        }
        added.extend(kept.drain(..).map(|name| (name, 1)));
    }
}
