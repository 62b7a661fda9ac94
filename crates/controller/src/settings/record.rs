//! The stored form of the settings.

use serde::{Deserialize, Serialize};

use crate::common::storage::{Reading, Record, parse, version};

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
