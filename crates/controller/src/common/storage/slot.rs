//! One key of storage, and the policy that every record follows.
//!
//! - What can be read is kept.
//! - Damaged text is copied, as it was found, to a key of its own before anything is written over it.
//! - What a later release wrote is never overwritten or deleted.
//! - What cannot be stored stays in this tab's memory, and is tried again after every event.
//!
//! The player is told of the last three.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tictactoe_game::SaveError;

use super::browser::{Scope, Storage};

/// What the player should hear of an attempt to store a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WriteFault {
    /// It was damaged, and has been copied to another key.
    SetAside,
    /// It is damaged, and there is no room for a copy, so it is not written.
    NoRoomToSetAside,
    /// A later release wrote it, so it is not written.
    Newer,
    /// So many of its oldest entries were deleted to make room.
    Shortened(usize),
    /// Storage is blocked or full.
    Refused,
}

/// A stored format. Its default is what a missing key stands for.
pub(crate) trait Record: Clone + Default + PartialEq {
    /// What another tab has stored is merged with what this one holds, even if this one has stored all of that.
    const ALWAYS_MERGES: bool = false;

    fn read(text: &str) -> Reading<Self>;

    /// `None` frees the key.
    fn write(&self) -> Option<String>;

    /// Adds what this tab holds and storage has lost or never got. Returns `false` if the format cannot be merged.
    fn merge(&mut self, _held: &Self) -> bool {
        false
    }
}

/// The result of reading a stored text, which may have worked only in part.
pub(crate) struct Reading<R> {
    /// All that could be read.
    pub(crate) value: Option<R>,
    /// Why that is not all of it.
    pub(crate) fault: Option<SaveError>,
}

impl<R> From<Result<R, SaveError>> for Reading<R> {
    fn from(result: Result<R, SaveError>) -> Self {
        Self { fault: result.as_ref().err().copied(), value: result.ok() }
    }
}

impl<R> Reading<R> {
    pub(crate) fn map<T>(self, convert: impl FnOnce(R) -> T) -> Reading<T> {
        Reading { value: self.value.map(convert), fault: self.fault }
    }
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|_| SaveError::Damaged)
}

/// A record's version, from 1 to `latest`, whatever the shape of the rest.
pub(crate) fn version(text: &str, latest: u64) -> Result<u64, SaveError> {
    #[derive(Deserialize)]
    struct VersionHeader {
        version: u64,
    }
    match parse::<VersionHeader>(text).or_else(|_| parse_head(text, 1))?.version {
        0 => Err(SaveError::Damaged),
        version if version > latest => Err(SaveError::Newer),
        version => Ok(version),
    }
}

/// The first few `fields` of an object that is cut off or broken further on.
pub(crate) fn parse_head<T: DeserializeOwned>(text: &str, fields: usize) -> Result<T, SaveError> {
    parse(&(Vec::from_iter(text.split(',').take(fields)).join(",") + "}"))
}

/// A record under its key.
#[derive(Clone, Debug)]
pub(crate) struct Slot<R> {
    /// The record as this tab holds it. A change is stored at the end of the event.
    pub(crate) value: R,
    /// What storage holds, as far as it could be read.
    stored: R,
    place: Place,
}

/// The part of a slot that is the same for every format, so that its code is compiled once.
#[derive(Clone, Debug)]
struct Place {
    scope: Scope,
    key: &'static str,
    /// What the key held when it was last read or written.
    text: Option<String>,
    condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Condition {
    Sound,
    Damaged,
    /// It is damaged and has been copied, so it may be written over.
    Copied,
    Newer,
}

impl<R: Record> Slot<R> {
    pub(crate) fn new(scope: Scope, key: &'static str) -> Self {
        let place = Place { scope, key, text: None, condition: Condition::Sound };
        Self { value: R::default(), stored: R::default(), place }
    }

    pub(crate) const fn key(&self) -> &'static str {
        self.place.key
    }

    /// The text for a backup. What a later release wrote goes in as it is.
    pub(crate) fn export(&self) -> Option<String> {
        if self.is_newer() { self.place.text.clone() } else { self.value.write() }
    }

    pub(crate) const fn is_stored(&self) -> bool {
        self.place.text.is_some()
    }

    /// Adopts what another tab or an earlier visit stored. Returns whether that was anything new.
    pub(crate) fn load(&mut self, storage: &dyn Storage) -> bool {
        let text = storage.read(self.place.scope, self.place.key);
        if text == self.place.text {
            return false;
        }
        let Reading { value, fault } = text.as_deref().map_or(Reading { value: None, fault: None }, R::read);
        let holds_more = self.value != self.stored || fault.is_some() || R::ALWAYS_MERGES && text.is_some();
        self.stored = value.clone().unwrap_or_default();
        match value {
            // Where the two cannot be merged, all that this tab holds is worth more than part of a damaged record.
            Some(mut value) if holds_more => {
                if value.merge(&self.value) || fault != Some(SaveError::Damaged) || self.value == R::default()
                {
                    self.value = value;
                }
            }
            None if holds_more => {}
            value => self.value = value.unwrap_or_default(),
        }
        self.place.text = text;
        self.place.condition = match fault {
            None => Condition::Sound,
            Some(SaveError::Newer) => Condition::Newer,
            Some(_) => Condition::Damaged,
        };
        true
    }

    /// What storage holds, if it is sound and so may be cut down to make room.
    pub(crate) fn sound(&self) -> Option<&R> {
        Some(&self.stored).filter(|_| self.place.condition == Condition::Sound)
    }

    pub(crate) fn is_newer(&self) -> bool {
        self.place.condition == Condition::Newer
    }

    pub(crate) fn is_up_to_date(&self) -> bool {
        self.sound() == Some(&self.value)
    }

    /// How many bytes it takes in storage.
    pub(crate) fn size(&self) -> usize {
        self.place.text.as_ref().map_or(0, String::len)
    }

    /// Copies damaged text aside. Returns whether there is then something to write, and the key may be written.
    pub(crate) fn is_due(&mut self, storage: &mut dyn Storage, faults: &mut Vec<WriteFault>) -> bool {
        self.place.prepare(storage, faults)
            && (self.value != self.stored || self.place.condition == Condition::Copied)
    }

    /// Stores `record`, and leaves this tab's value as it is. Returns whether that worked.
    pub(crate) fn put(&mut self, storage: &mut dyn Storage, record: R) -> bool {
        let text = record.write();
        let is_written = storage.write(self.place.scope, self.place.key, text.as_deref());
        if is_written {
            (self.stored, self.place.text, self.place.condition) = (record, text, Condition::Sound);
        }
        is_written
    }

    /// Stores this tab's value, if it has changed.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> Vec<WriteFault> {
        let mut faults = Vec::new();
        if self.is_due(storage, &mut faults) && !self.put(storage, self.value.clone()) {
            faults.push(WriteFault::Refused);
        }
        faults
    }
}

impl Place {
    /// Copies damaged text aside. Returns whether the key may be written.
    fn prepare(&mut self, storage: &mut dyn Storage, faults: &mut Vec<WriteFault>) -> bool {
        match self.condition {
            Condition::Sound | Condition::Copied => {}
            Condition::Newer => faults.push(WriteFault::Newer),
            Condition::Damaged if self.copy(storage) => {
                self.condition = Condition::Copied;
                faults.push(WriteFault::SetAside);
            }
            Condition::Damaged => faults.push(WriteFault::NoRoomToSetAside),
        }
        matches!(self.condition, Condition::Sound | Condition::Copied)
    }

    /// Each damaged text gets the first free key. Another tab may have copied it already.
    fn copy(&self, storage: &mut dyn Storage) -> bool {
        let first = format!("{}.damaged", self.key);
        let mut keys = [first.clone()].into_iter().chain((2_u32..).map(|number| format!("{first}.{number}")));
        let free = keys.find(|key| storage.read(self.scope, key).is_none_or(|copy| Some(copy) == self.text));
        free.is_some_and(|key| storage.write(self.scope, &key, self.text.as_deref()))
    }
}
