//! Keeping records between visits, and in step between tabs.
//!
//! A feature implements [`Record`] for its format, and keeps it in a [`Slot`]. What happens when a record is
//! damaged, is newer or finds no room is decided there, once for all of them.

mod bests;
mod browser;
mod list;
mod portable;
mod slot;
mod transaction;
mod undo;

pub(crate) use self::bests::PersonalBests;
pub(crate) use self::browser::EvictingStorage;
pub use self::browser::{MemoryStorage, Scope, Storage};
pub(crate) use self::list::{List, ListEntry};
pub(crate) use self::portable::{Imported, Mergeable, Portable};
pub(crate) use self::slot::{Reading, Record, Slot, WriteFault, parse, parse_head, version};
pub(crate) use self::transaction::Transaction;
pub(crate) use self::undo::{GameFaults, UndoRecord};
