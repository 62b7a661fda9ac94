//! Keeping the games between visits, and in step between tabs.

mod history;
mod own;
mod preferences;
mod records;
mod storage;
mod tab;

pub(crate) use self::history::History;
pub use self::history::Timestamp;
pub(crate) use self::own::OwnStore;
pub(crate) use self::preferences::Preferences;
pub use self::storage::{MemoryStorage, Scope, Storage};
pub(crate) use self::tab::TabStore;
