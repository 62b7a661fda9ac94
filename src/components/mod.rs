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
mod finding_item;
mod footer;
mod header;
mod move_list;
mod name_form;
mod opponent_choice;
mod options;
mod piece_button;
mod player_card;
mod radio;
mod radio_group;
mod restart_button;
mod review;
mod score_card;
mod setup_form;
mod share;
mod side_panel;
mod size_fields;
mod status_line;
mod text_field;
mod tools;
mod visit_note;

pub(crate) use self::app::App;
