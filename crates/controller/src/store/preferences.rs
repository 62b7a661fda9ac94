//! The choices that belong to the device, and not to any game.

use serde::{Deserialize, Serialize};

use super::slot::{Reading, Record, parse, version};
use crate::RecordName;

const LATEST_VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) sound: bool,
    /// A language's tag.
    pub(crate) language: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct Stored {
    version: u64,
    sound: bool,
    /// Only version 2 has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

impl Record for Preferences {
    const NAME: RecordName = RecordName::Preferences;

    /// A later release may only have added fields, so its record is read too.
    fn read(text: &str) -> Reading<Self> {
        let mut reading =
            Reading::from(parse(text).map(|Stored { sound, language, .. }| Self { sound, language }));
        reading.fault = version(text, LATEST_VERSION).err().or(reading.fault);
        reading
    }

    fn write(&self) -> Option<String> {
        let version = if self.language.is_some() { LATEST_VERSION } else { 1 };
        serde_json::to_string(&Stored { version, sound: self.sound, language: self.language.clone() }).ok()
    }
}
