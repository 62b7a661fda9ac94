//! Buttons and fields that several parts of the page use.

mod board_select;
mod button;
mod checkbox;
mod opponent_choice;
mod radio;
mod radio_group;
mod text_field;

pub(super) use self::board_select::BoardSelect;
pub(super) use self::button::Button;
pub(super) use self::checkbox::Checkbox;
pub(super) use self::opponent_choice::OpponentChoice;
pub(super) use self::radio::Radio;
pub(super) use self::radio_group::RadioGroup;
pub(super) use self::text_field::TextField;
