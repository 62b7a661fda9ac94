//! Keeping the choices that belong to the device, and not to any game.

use serde::{Deserialize, Serialize};

use super::{Scope, Storage};

const KEY: &str = "tictactoe.preferences";
const LATEST_VERSION: u32 = 2;

/// A later release may add fields, so the record is read whatever its version.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub(crate) struct Choices {
    version: u32,
    pub(crate) sound: bool,
    /// A language's tag. Only version 2 has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) chosen: Choices,
    /// What storage held when it was last read or written.
    stored: Choices,
}

impl Preferences {
    /// Adopts what another tab or an earlier visit chose.
    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        let text = storage.read(Scope::Site, KEY);
        let stored: Choices = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        if stored != self.stored {
            *self = Self { chosen: stored.clone(), stored };
        }
    }

    /// A choice that cannot be stored still holds in this tab.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage) {
        if self.chosen == self.stored || self.stored.version > LATEST_VERSION {
            return;
        }
        self.chosen.version = if self.chosen.language.is_some() { LATEST_VERSION } else { 1 };
        if serde_json::to_string(&self.chosen).is_ok_and(|text| storage.write(Scope::Site, KEY, Some(&text)))
        {
            self.stored = self.chosen.clone();
        }
    }
}
