//! The page, one file for each component. They decide nothing: each draws part of the controller's
//! view, and sends it an event when the player does something.

mod actions;
mod alert;
mod app;
mod board_area;
mod board_select;
mod button;
mod checkbox;
mod dialog;
mod fault_line;
mod footer;
mod header;
mod move_list;
mod name_form;
mod opponent_choice;
mod options;
mod player_card;
mod radio_group;
mod restart_button;
mod review;
mod score_card;
mod setup_form;
mod share;
mod side_panel;
mod status_line;
mod text_field;
mod tools;

pub(crate) use self::app::App;
