//! A shared game, and "Open a game".

mod game_choices;
mod open_game_button;
mod open_game_form;
mod send_move_button;

pub(crate) use self::open_game_button::OpenGameButton;
pub(crate) use self::open_game_form::OpenGameForm;
pub(crate) use self::send_move_button::SendMoveButton;
