//! Lays out the page, and joins the features, which know nothing of each other.

mod alert;
mod cards;
mod dialog;
mod footer;
mod header;
mod layout;
mod menu;
mod my_games;
mod on_demand;
mod options;
mod prompt;
mod toolbar;
mod way_back;

pub(crate) use self::layout::App;
