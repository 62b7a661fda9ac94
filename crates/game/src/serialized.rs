//! The game's values in serde's formats, as the text by which players know them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Game, GameRecord, Level, SmallBoard, StatedResult};

/// `$write` gives the text for a value, and `$read` the value for a text, if there is one.
macro_rules! as_text {
    ($type:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(deserializer)?)
                    .ok_or_else(|| Error::custom(concat!("not a ", stringify!($type))))
            }
        }
    };
}

as_text!(Cell, Cell::to_string, |text: &str| text.parse().ok());
as_text!(Game, Game::to_string, |text: &str| text.parse().ok());
as_text!(StatedResult, StatedResult::to_string, StatedResult::read);
as_text!(Level, |level: &Level| level.word(), Level::from_word);
as_text!(SmallBoard, SmallBoard::to_string, |text: &str| SmallBoard::all()
    .find(|board| board.to_string() == text));

impl Serialize for GameRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.to_string(), &self.extras.setup, &self.extras.outline).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (text, setup, outline) = <(String, _, _)>::deserialize(deserializer)?;
        let mut record: Self = text.parse().map_err(|_| Error::custom("not a GameRecord"))?;
        (record.extras.setup, record.extras.outline) = (setup, outline);
        Ok(record)
    }
}
