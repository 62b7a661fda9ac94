//! Keeping the daily puzzles' journal.

use serde::{Deserialize, Serialize};

use super::{Scope, Storage};
use crate::daily::Journal;
use crate::notices::Notices;
use crate::{DailyTrouble, Notice};

const KEY: &str = "tictactoe.daily";
const DAMAGED_KEY: &str = "tictactoe.daily.damaged";
const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Record {
    version: u32,
    days: Journal,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DailyStore {
    pub(crate) journal: Journal,
    /// What storage held when it was last read or written.
    seen: Option<String>,
    /// What it held is damaged, or of a later version.
    is_foreign: bool,
    /// What the last save met with.
    trouble: Option<DailyTrouble>,
}

impl DailyStore {
    /// Adopts what another tab or an earlier visit stored. Returns whether the journal has changed.
    pub(crate) fn load(&mut self, storage: &dyn Storage) -> bool {
        let text = storage.read(Scope::Site, KEY);
        if text == self.seen {
            return false;
        }
        let record = text.as_deref().and_then(|text| serde_json::from_str::<Record>(text).ok());
        let journal = record.filter(|record| record.version == VERSION).map(|record| record.days);
        (self.is_foreign, self.seen) = (text.is_some() && journal.is_none(), text);
        let Some(journal) = journal else { return false };
        let own = std::mem::replace(&mut self.journal, journal);
        if self.is_behind() {
            self.journal.keep_solved(own);
        }
        true
    }

    /// Whether the last save found no room, and so is worth another try.
    pub(crate) fn is_behind(&self) -> bool {
        self.trouble == Some(DailyTrouble::CannotSave)
    }

    /// It never writes over what it could not read, unless it has a copy. What it cannot store holds in this tab.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage, notices: &mut Notices) {
        let foreign = self.seen.as_deref().filter(|_| self.is_foreign);
        let text = serde_json::to_string(&Record { version: VERSION, days: self.journal.clone() }).ok();
        let trouble = if foreign.is_some_and(|text| super::is_newer(text, VERSION)) {
            Some(DailyTrouble::Newer)
        } else if (foreign.is_none() || storage.write(Scope::Site, DAMAGED_KEY, foreign))
            && text.is_some()
            && storage.write(Scope::Site, KEY, text.as_deref())
        {
            self.seen = text;
            std::mem::take(&mut self.is_foreign).then_some(DailyTrouble::SetAside)
        } else {
            Some(DailyTrouble::CannotSave)
        };
        // It is said once, and not again with every move.
        let before = std::mem::replace(&mut self.trouble, trouble);
        match trouble {
            _ if trouble == before => {}
            Some(trouble) => notices.post(Notice::Daily(trouble)),
            None => notices.withdraw(|notice| *notice == Notice::Daily(DailyTrouble::CannotSave)),
        }
    }
}
