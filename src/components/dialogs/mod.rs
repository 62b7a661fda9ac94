//! The dialog, and the two forms that it holds.

mod dialog;
mod fault_line;
mod game_choice;
mod more_options;
mod name_form;
mod piece_button;
mod setup_form;
mod size_fields;

pub(super) use self::dialog::Dialog;
