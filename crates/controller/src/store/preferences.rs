//! Keeping the choices that belong to the device, and not to any game.

use serde::{Deserialize, Serialize};

use super::{Scope, Storage};

const KEY: &str = "tictactoe.preferences";
const VERSION: u32 = 1;

/// A later release may add fields, so the record is read whatever its version.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
struct Record {
    version: u32,
    sound: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) has_sound: bool,
    /// What storage held when it was last read or written.
    stored: Record,
}

impl Preferences {
    /// Adopts what another tab or an earlier visit chose.
    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        let text = storage.read(Scope::Site, KEY);
        let stored: Record = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        if stored != self.stored {
            *self = Self { has_sound: stored.sound, stored };
        }
    }

    /// A choice that cannot be stored still holds in this tab.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage) {
        if self.has_sound == self.stored.sound || self.stored.version > VERSION {
            return;
        }
        let record = Record { version: VERSION, sound: self.has_sound };
        if serde_json::to_string(&record).is_ok_and(|text| storage.write(Scope::Site, KEY, Some(&text))) {
            self.stored = record;
        }
    }
}
