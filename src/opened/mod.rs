//! A game that was shared, recalled or is being practised.

mod end_practice_button;
mod game_choices;
mod open_game_button;
mod open_game_form;
mod record_notes;
mod send_move_button;

pub(crate) use self::end_practice_button::EndPracticeButton;
pub(crate) use self::open_game_button::OpenGameButton;
pub(crate) use self::open_game_form::OpenGameForm;
pub(crate) use self::record_notes::{AssumedRuleButton, AssumedRuleChoice, RecordLine, record};
pub(crate) use self::send_move_button::SendMoveButton;
