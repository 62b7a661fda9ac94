//! The text form of cells, rules, games and links: strict to print, forgiving to read.

mod cell;
mod error;
mod game;
mod link;
pub(crate) mod move_list;
mod rules;
mod setup;
pub(crate) mod tokens;

pub use self::cell::CellError;
pub(crate) use self::error::excerpt;
pub use self::error::{MAX_TEXT_BYTES, NotationError};
pub use self::link::Link;
