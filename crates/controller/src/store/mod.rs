//! Keeping the games between visits, and in step between tabs.

mod daily;
mod history;
mod list;
mod live;
mod own;
mod preferences;
mod records;
mod storage;
mod tab;

pub(crate) use self::daily::DailyStore;
pub(crate) use self::history::History;
pub(crate) use self::live::LiveStore;
pub(crate) use self::own::OwnStore;
pub(crate) use self::preferences::Preferences;
pub use self::storage::{MemoryStorage, Scope, Storage};
pub(crate) use self::tab::TabStore;

/// Whether `text` is a record of a later version than `known`, whatever its shape.
pub(crate) fn is_newer(text: &str, known: u32) -> bool {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str(text).is_ok_and(|Header { version }| version > known)
}
