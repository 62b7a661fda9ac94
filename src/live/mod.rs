//! A live game with a distant friend.

mod card;
mod connection_line;
mod invitation;
mod invite_button;
mod qr_code;
mod question;
mod rejoin_button;
mod resign_button;
mod undo_request;

pub(crate) use self::card::{PresenceTag, delivery_note};
pub(crate) use self::connection_line::ConnectionLine;
pub(crate) use self::invitation::Invitation;
pub(crate) use self::invite_button::InviteButton;
pub(crate) use self::question::{QuestionInDialog, QuestionLine};
pub(crate) use self::rejoin_button::RejoinButton;
pub(crate) use self::resign_button::ResignButton;
pub(crate) use self::undo_request::UndoRequest;
