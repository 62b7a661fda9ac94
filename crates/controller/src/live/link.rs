//! An invitation, which is the link to a live game.

use super::secrets::Key;
use crate::common::{Location, fragment_value};

const PREFIX: &str = "live=";

/// Why an invitation cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationFault {
    /// Its key is cut short or changed.
    BadKey,
    /// This site has no live play.
    NoRelay,
}

pub(crate) fn location(key: Key) -> Location {
    Location::Named(format!("{PREFIX}{key}"))
}

pub(super) fn find(text: &str, has_relay: bool) -> Option<Result<Key, InvitationFault>> {
    Some(match Key::read(&fragment_value(PREFIX, text, |c| c.is_ascii_alphanumeric())?) {
        None => Err(InvitationFault::BadKey),
        Some(key) if has_relay => Ok(key),
        Some(_) => Err(InvitationFault::NoRelay),
    })
}
