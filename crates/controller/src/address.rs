//! The address bar, where a game, an invitation or a puzzle's date follows the `#`.

use percent_encoding::percent_decode_str;
use tictactoe_daily::Day;
use tictactoe_game::{Link, MAX_TEXT_BYTES, normalize_input};

use crate::live::Key;
use crate::{LinkFault, PageEffect};

const INVITATION: &str = "live=";
const PUZZLE: &str = "daily=";

#[derive(Clone, Debug)]
pub(crate) struct Address {
    /// All that comes before the `#`.
    page: String,
    route: Route,
}

/// What an address leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Shared(Link),
    Live(Key),
    Daily(Day),
    /// It stays in the address, because a later release may be able to read it.
    Unreadable(LinkFault),
}

impl Route {
    fn read(fragment: &str, has_relay: bool) -> Self {
        let game =
            || fragment.parse().map_or_else(|fault| Self::Unreadable(LinkFault::Game(fault)), Self::Shared);
        Self::to_place(fragment, has_relay).unwrap_or_else(game)
    }

    /// Reads any text that has an invitation or a puzzle's link in it.
    pub(crate) fn to_place(text: &str, has_relay: bool) -> Option<Self> {
        if let Some(date) = value_of(PUZZLE, text, |c| c.is_ascii_digit() || "-/.–".contains(c)) {
            let day = date.trim_end_matches('.').parse();
            return Some(day.map_or_else(|fault| Self::Unreadable(LinkFault::Date(fault)), Self::Daily));
        }
        Some(match Key::read(&value_of(INVITATION, text, |c| c.is_ascii_alphanumeric())?) {
            None => Self::Unreadable(LinkFault::BadKey),
            Some(key) if has_relay => Self::Live(key),
            Some(_) => Self::Unreadable(LinkFault::NoRelay),
        })
    }

    pub(crate) fn fragment(&self) -> Option<String> {
        match self {
            Self::Shared(link) => Some(link.to_string()),
            Self::Live(key) => Some(format!("{INVITATION}{key}")),
            Self::Daily(day) => Some(format!("{PUZZLE}{day}")),
            Self::Home | Self::Unreadable(_) => None,
        }
    }
}

/// What follows `prefix` in a fragment, without the options or punctuation that a chat has added.
fn value_of(prefix: &str, text: &str, belongs: fn(char) -> bool) -> Option<String> {
    let text = Some(text).filter(|text| text.len() <= MAX_TEXT_BYTES)?;
    let decoded = normalize_input(&percent_decode_str(text).decode_utf8_lossy()).to_ascii_lowercase();
    let rest = decoded.rsplit('#').find_map(|fragment| fragment.trim_start().strip_prefix(prefix))?;
    Some(rest.chars().take_while(|&c| belongs(c)).collect())
}

impl Address {
    pub(crate) fn parse(address: &str, has_relay: bool) -> Self {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let route = if fragment.is_empty() { Route::Home } else { Route::read(fragment, has_relay) };
        Self { page: page.to_owned(), route }
    }

    pub(crate) const fn route(&self) -> &Route {
        &self.route
    }

    /// It stays in the address bar, as any link does that cannot be opened.
    pub(crate) fn refuse(&mut self, fault: LinkFault) {
        self.route = Route::Unreadable(fault);
    }

    /// An address to pass on. It leaves out the query, where sites put what tracks a visitor.
    pub(crate) fn of(&self, route: &Route) -> Option<String> {
        Some(format!("{}#{}", self.page.split('?').next()?, route.fragment()?))
    }

    /// Goes to `route`, so that the Back button still leads to any game that it replaces.
    pub(crate) fn visit(&mut self, route: Route) -> Option<PageEffect> {
        (std::mem::replace(&mut self.route, route) != self.route)
            .then(|| PageEffect::PushAddress(self.text()))
    }

    /// Makes the address lead to `route`, if it does not already.
    pub(crate) fn show(&mut self, route: Route) -> Option<PageEffect> {
        match (&route, &self.route) {
            (Route::Home, Route::Unreadable(_)) | (Route::Unreadable(_), _) => None,
            // A shared game lives nowhere else, so the Back button must still lead to it.
            (Route::Home | Route::Live(_) | Route::Daily(_), _) => self.visit(route),
            (Route::Shared(_), _) => self.visit(route).map(|_| PageEffect::ReplaceAddress(self.text())),
        }
    }

    fn text(&self) -> String {
        self.route
            .fragment()
            .map_or_else(|| self.page.clone(), |fragment| format!("{}#{fragment}", self.page))
    }
}
