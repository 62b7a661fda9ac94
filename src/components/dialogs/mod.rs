//! The dialog, and what it can hold.

mod dialog;
mod fault_line;
mod game_choice;
mod game_form;
mod invitation;
mod more_options;
mod name_form;
mod piece_button;
mod qr_code;
mod recent_games;
mod setup_form;
mod size_fields;

pub(super) use self::dialog::Dialog;
