//! The page, one component for each thing on it.

mod actions;
mod alert;
mod app;
mod board;
mod choices;
mod controls;
mod dialogs;
mod footer;
mod header;
mod mark;
mod move_list;
mod options;
mod panel;
mod player_card;
mod review;
mod score_card;
mod share;
mod status_line;
mod tools;

pub(crate) use self::app::App;
