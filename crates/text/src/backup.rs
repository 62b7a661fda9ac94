//! Saving and restoring a backup.

use tictactoe_controller::backup::{BackupFault, BackupOutcome};

use crate::Words;
use crate::common::Id;

impl Words {
    /// What came of a backup, in a sentence. A list of what was added may follow it.
    pub fn backup_outcome<Label>(&self, outcome: &BackupOutcome<Label>) -> String {
        let cause = self.plain(match outcome {
            BackupOutcome::Saved => return self.plain(Id::BackupSaved),
            BackupOutcome::Restored { added, left_out, .. } => {
                return self.plain(match (added.is_empty(), left_out.is_empty()) {
                    (false, _) => Id::BackupAdded,
                    (true, true) => Id::BackupNothingNew,
                    (true, false) => Id::BackupNothingAdded,
                });
            }
            BackupOutcome::Refused(BackupFault::Unreadable) => Id::BackupUnreadable,
            BackupOutcome::Refused(BackupFault::TooBig) => Id::BackupTooBig,
            BackupOutcome::Refused(BackupFault::Foreign) => Id::BackupForeign,
            BackupOutcome::Refused(BackupFault::Damaged) => Id::BackupDamaged,
            BackupOutcome::Refused(BackupFault::Newer) => Id::BackupNewer,
            BackupOutcome::Refused(BackupFault::NoRoom) => Id::BackupNoRoom,
        });
        self.phrase(Id::BackupRefused).with("cause", cause).text()
    }

    /// The heading of what found no room.
    pub fn backup_left_out(&self) -> String {
        self.plain(Id::BackupLeftOut)
    }

    /// Says that the device's own game was kept.
    pub fn backup_kept(&self) -> String {
        self.plain(Id::BackupKept)
    }
}
