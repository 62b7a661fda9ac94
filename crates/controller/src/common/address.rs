//! The address bar. What follows the `#` says which screen is on show.

use percent_encoding::percent_decode_str;
use tictactoe_game::{Link, MAX_TEXT_BYTES, normalize_input};

/// What follows the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    Home,
    /// A whole game, which changes with each move.
    Game(Link),
    /// A feature's own `name=value`.
    Named(String),
    /// It is left in the address bar, because a later release may be able to read it.
    Unreadable,
}

impl Location {
    pub(crate) fn fragment(&self) -> Option<String> {
        match self {
            Self::Game(link) => Some(link.to_string()),
            Self::Named(fragment) => Some(fragment.clone()),
            Self::Home | Self::Unreadable => None,
        }
    }
}

/// The characters that `belong` after `#prefix` in `text`, without any options or punctuation that a chat app has added.
pub(crate) fn fragment_value(prefix: &str, text: &str, belongs: fn(char) -> bool) -> Option<String> {
    let text = Some(text).filter(|text| text.len() <= MAX_TEXT_BYTES)?;
    let decoded = normalize_input(&percent_decode_str(text).decode_utf8_lossy()).to_ascii_lowercase();
    let rest = decoded.rsplit('#').find_map(|fragment| fragment.trim_start().strip_prefix(prefix))?;
    Some(rest.chars().take_while(|&c| belongs(c)).collect())
}
