//! The address bar. What follows the `#` says which screen is on show.

use percent_encoding::percent_decode_str;
use tictactoe_game::{Link, MAX_TEXT_BYTES, normalize_input};

use super::effect::PageEffect;

#[derive(Clone, Debug)]
pub(crate) struct Address {
    /// All that comes before the `#`.
    page: String,
    location: Location,
}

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

impl Address {
    pub(crate) fn new(page: &str, location: Location) -> Self {
        Self { page: page.to_owned(), location }
    }

    /// Notes that the address bar holds a link that cannot be opened.
    pub(crate) fn mark_unreadable(&mut self) {
        self.location = Location::Unreadable;
    }

    /// An address to pass on. It leaves out the query, where sites put what tracks a visitor.
    pub(crate) fn link_to(&self, location: &Location) -> Option<String> {
        Some(format!("{}#{}", self.page.split('?').next()?, location.fragment()?))
    }

    /// Goes to `location` with a new history entry, so that the Back button leads to the old one.
    pub(crate) fn push(&mut self, location: Location) -> Option<PageEffect> {
        (std::mem::replace(&mut self.location, location) != self.location)
            .then(|| PageEffect::PushAddress(self.text()))
    }

    /// Makes the address bar show `location`, if it does not already.
    pub(crate) fn follow(&mut self, location: Location) -> Option<PageEffect> {
        match (&location, &self.location) {
            (Location::Home, Location::Unreadable) | (Location::Unreadable, _) => None,
            // A shared game is stored nowhere else, so the Back button must still lead to one that is left.
            (Location::Home | Location::Named(_), _) => self.push(location),
            (Location::Game(_), _) => self.push(location).map(|_| PageEffect::ReplaceAddress(self.text())),
        }
    }

    fn text(&self) -> String {
        let fragment = self.location.fragment();
        fragment.map_or_else(|| self.page.clone(), |fragment| format!("{}#{fragment}", self.page))
    }
}
