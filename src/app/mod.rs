//! Lays out the page, and joins the features, which know nothing of each other.

mod alert;
mod cards;
mod dialog;
mod footer;
mod header;
mod layout;
mod options;
mod other_games;
mod prompt;
mod screen_note;
mod tools;

pub(crate) use self::layout::App;
