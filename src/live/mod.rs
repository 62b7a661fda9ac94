//! Live games with distant friends.

mod answer_buttons;
mod card;
mod connection_line;
mod continue_button;
mod game_list;
mod game_row;
mod invitation;
mod invite_button;
mod name_field;
mod proposal;
mod qr_code;
mod question;
mod rejoin_button;
mod resign_button;
mod waiting_count;

pub(crate) use self::answer_buttons::AnswerButtons;
pub(crate) use self::card::{PresenceTag, delivery_note};
pub(crate) use self::connection_line::ConnectionLine;
pub(crate) use self::continue_button::ContinueButton;
pub(crate) use self::game_list::GameList;
pub(crate) use self::invitation::Invitation;
pub(crate) use self::invite_button::InviteButton;
pub(crate) use self::name_field::NameField;
pub(crate) use self::proposal::{AcceptButton, ProposalForm, ProposeButton};
pub(crate) use self::question::{QuestionInDialog, QuestionLine};
pub(crate) use self::rejoin_button::RejoinButton;
pub(crate) use self::resign_button::ResignButton;
pub(crate) use self::waiting_count::{WAITING_ID, WaitingCount};
