//! The page, one file for each component. They decide nothing: each draws part of the controller's
//! view, and sends it an event when the player does something.

mod alert;
mod app;
mod board_area;
mod coach_line;
mod confetti;
mod connection_line;
mod controls;
mod daily;
mod dialogs;
mod footer;
mod header;
mod icon;
mod invite_button;
mod language_select;
mod level_slider;
mod link_field;
mod options;
mod panels;
mod player_card;
mod prompt;
mod resign_button;
mod restart_button;
mod rule;
mod score_card;
mod status_line;
mod tools;
mod visit_note;
mod when;

pub(crate) use self::app::App;
