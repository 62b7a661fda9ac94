//! What every screen has: the cards, the board, the status and the controls of a round.

mod board_area;
mod board_tiles;
mod confetti;
mod hint_button;
mod level_slider;
mod link_field;
mod listed_game;
mod name_form;
mod opponent_choice;
mod play_again_button;
mod player_card;
mod restart_button;
mod rule;
mod rule_choice;
mod score_card;
mod share_button;
mod status_line;
mod undo_buttons;

pub(crate) use self::board_area::BoardArea;
pub(crate) use self::board_tiles::{BoardTiles, SampleBoard};
pub(crate) use self::confetti::Confetti;
pub(crate) use self::hint_button::HintButton;
pub(crate) use self::link_field::LinkField;
pub(crate) use self::listed_game::ListedGame;
pub(crate) use self::name_form::NameForm;
pub(crate) use self::opponent_choice::OpponentChoice;
pub(crate) use self::play_again_button::PlayAgainButton;
pub(crate) use self::player_card::PlayerCard;
pub(crate) use self::restart_button::RestartButton;
pub(crate) use self::rule::Rule;
pub(crate) use self::rule_choice::RuleChoice;
pub(crate) use self::score_card::ScoreCard;
pub(crate) use self::share_button::ShareButton;
pub(crate) use self::status_line::StatusLine;
pub(crate) use self::undo_buttons::{RedoButton, UndoButton};
