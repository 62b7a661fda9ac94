//! Saving and restoring a backup.

mod backup_section;

pub(crate) use self::backup_section::BackupSection;
