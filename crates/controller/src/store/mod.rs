//! Keeping the games between visits, and in step between tabs.

mod own;
mod records;
mod storage;
mod visit;

pub(crate) use self::own::OwnStore;
pub use self::storage::{MemoryStorage, Scope, Storage};
pub(crate) use self::visit::VisitStore;
