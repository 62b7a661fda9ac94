//! What the page knows, and the work that follows from it. Nothing here draws.

pub(crate) mod board_choice;
pub(crate) mod cells;
pub(crate) mod coach;
pub(crate) mod computer;
mod keeper;
mod notice;
pub(crate) mod review;
mod search;
mod table;
pub(crate) mod words;

pub(crate) use self::table::{Dialog, Panel, Purpose, Table};
