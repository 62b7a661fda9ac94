//! What is wrong with storage.

use tictactoe_controller::{RecordName, StorageTrouble};

use super::{Id, Phrase};
use crate::Words;

impl Words {
    pub(crate) fn storage_trouble(&self, trouble: StorageTrouble) -> Phrase<'_> {
        let (id, record) = match trouble {
            StorageTrouble::SetAside(record) => (Id::StorageSetAside, record),
            StorageTrouble::NoRoomToSetAside(record) => (Id::StorageNoRoom, record),
            StorageTrouble::Newer(record) => (Id::StorageNewer, record),
            StorageTrouble::MadeRoom(count) => return self.phrase(Id::StorageMadeRoom).with("count", count),
            StorageTrouble::ShortenedUndo => return self.phrase(Id::StorageShortenedUndo),
            StorageTrouble::CannotSave => return self.phrase(Id::StorageCannotSave),
        };
        let record = self.plain(match record {
            RecordName::Save => Id::StoredGame,
            RecordName::UndoChain => Id::StoredUndo,
            RecordName::History => Id::StoredHistory,
            RecordName::LiveGames => Id::StoredLive,
            RecordName::Journal => Id::StoredDaily,
            RecordName::Preferences => Id::StoredPreferences,
            RecordName::Tab => Id::StoredTab,
        });
        self.phrase(id).with("record", record)
    }
}
