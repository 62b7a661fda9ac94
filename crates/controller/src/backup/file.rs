//! The backup file: each record's text under its key, and a digest of them all.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tictactoe_game::SaveError;

use crate::common::hex;
use crate::common::storage::parse;

const FORMAT: &str = "tictactoe-backup";
const VERSION: u64 = 1;
/// Twice what a browser stores for a site.
pub const MAX_BACKUP_BYTES: usize = 10_000_000;

/// Why a backup changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupFault {
    /// The browser could not read the file.
    Unreadable,
    /// It is over [`MAX_BACKUP_BYTES`].
    TooBig,
    /// It is not a backup of this game.
    Foreign,
    /// It is cut off or changed.
    Damaged,
    /// A later release made it, or has stored something on this device.
    Newer,
    /// Storage is blocked, or has no room for it.
    NoRoom,
}

/// Texts by key.
pub(super) type Records = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct StoredBackup {
    format: String,
    version: u64,
    sha256: String,
    records: Records,
}

impl From<SaveError> for BackupFault {
    fn from(fault: SaveError) -> Self {
        if fault == SaveError::Newer { Self::Newer } else { Self::Damaged }
    }
}

pub(super) fn write(records: Records) -> Option<String> {
    let backup = StoredBackup { format: FORMAT.into(), version: VERSION, sha256: digest(&records), records };
    serde_json::to_string(&backup).ok()
}

pub(super) fn read(text: &str) -> Result<Records, BackupFault> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(BackupFault::TooBig);
    }
    match parse(text) {
        Ok(Header { format, .. }) if format != FORMAT => return Err(BackupFault::Foreign),
        Ok(Header { version, .. }) if version > VERSION => return Err(BackupFault::Newer),
        Err(_) if !text.contains(FORMAT) => return Err(BackupFault::Foreign),
        Ok(_) | Err(_) => {}
    }
    let StoredBackup { sha256, records, .. } = parse(text)?;
    (digest(&records) == sha256).then_some(records).ok_or(BackupFault::Damaged)
}

/// One wrong digit in a live game's key would still read, and would lose the seat.
fn digest(records: &Records) -> String {
    let mut hash = Sha256::new();
    for (key, text) in records {
        [key, "\n", text, "\n"].into_iter().for_each(|part| hash.update(part));
    }
    hex(&hash.finalize())
}
