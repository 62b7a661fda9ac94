//! The stored form of the settings.

use serde::{Deserialize, Serialize};
use tictactoe_game::SaveError;

use super::DeviceSettings;
use crate::common::storage::{Imported, Portable, Reading, Record, parse, version};

const LATEST_VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Preferences {
    pub(super) sound: bool,
    /// A language's tag.
    pub(super) language: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct StoredPreferences {
    version: u64,
    sound: bool,
    /// It is missing in version 1, and until a language is chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

impl Record for Preferences {
    /// A later release may only have added fields, so its record is read too.
    fn read(text: &str) -> Reading<Self> {
        let mut reading = Reading::from(
            parse(text).map(|StoredPreferences { sound, language, .. }| Self { sound, language }),
        );
        reading.fault = version(text, LATEST_VERSION).err().or(reading.fault);
        reading
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(&StoredPreferences {
            version: LATEST_VERSION,
            sound: self.sound,
            language: self.language.clone(),
        })
        .ok()
    }
}

impl Portable for DeviceSettings {
    fn key(&self) -> &'static str {
        self.preferences.key()
    }

    fn export(&self) -> Option<String> {
        self.preferences.export().filter(|_| self.preferences.is_stored())
    }

    /// Whatever has been chosen on this device stays.
    fn import(&mut self, text: &str) -> Result<Imported, SaveError> {
        let (backup, own) = (Preferences::read(text).whole()?, self.preferences.value.clone());
        self.preferences.value = Preferences {
            sound: if self.preferences.is_stored() { own.sound } else { backup.sound },
            language: own.language.clone().or(backup.language),
        };
        Ok(Imported::added(usize::from(self.preferences.value != own)))
    }
}
