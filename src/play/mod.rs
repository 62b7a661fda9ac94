//! The player's own series: its setup, its options and what follows a round.

mod add_player_button;
mod board_option;
mod board_select;
mod game_choice;
mod gomoku_options;
mod more_options;
mod piece_button;
mod reset_score_button;
mod setup_buttons;
mod setup_form;
mod setup_state;
mod size_fields;
mod try_level_button;

pub(crate) use self::add_player_button::AddPlayerButton;
pub(crate) use self::board_option::BoardOption;
pub(crate) use self::reset_score_button::ResetScoreButton;
pub(crate) use self::setup_buttons::{ChangeGameButton, ChangePiecesButton};
pub(crate) use self::setup_form::SetupForm;
pub(crate) use self::try_level_button::TryLevelButton;
