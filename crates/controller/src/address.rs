//! The address bar, where a game follows the `#`.

use tictactoe_game::{Link, NotationError};

use crate::PageEffect;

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
    /// It stays in the address, because a later release may be able to read it.
    Unreadable(NotationError),
}

impl Address {
    pub(crate) fn parse(address: &str) -> Self {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let route = match fragment {
            "" => Route::Home,
            _ => fragment.parse().map_or_else(Route::Unreadable, Route::Shared),
        };
        Self { page: page.to_owned(), route }
    }

    pub(crate) const fn route(&self) -> &Route {
        &self.route
    }

    /// An address to pass on. It leaves out the query, where sites put what tracks a visitor.
    pub(crate) fn of(&self, link: &Link) -> String {
        format!("{}#{link}", self.page.split('?').next().unwrap_or_default())
    }

    /// Goes to `link`, so that the Back button still leads to any shared game that it replaces.
    pub(crate) fn visit(&mut self, link: &Link) -> Option<PageEffect> {
        let route = Route::Shared(link.clone());
        (std::mem::replace(&mut self.route, route) != self.route)
            .then(|| PageEffect::PushAddress(format!("{}#{link}", self.page)))
    }

    /// Makes the address lead to `route`, if it does not already.
    pub(crate) fn show(&mut self, route: Route) -> Option<PageEffect> {
        let effect = match (&route, &self.route) {
            (wanted, shown) if wanted == shown => return None,
            (Route::Home, Route::Unreadable(_)) | (Route::Unreadable(_), _) => return None,
            // A shared game lives nowhere else, so the Back button must still lead to it.
            (Route::Home, _) => PageEffect::PushAddress(self.page.clone()),
            (Route::Shared(link), _) => PageEffect::ReplaceAddress(format!("{}#{link}", self.page)),
        };
        self.route = route;
        Some(effect)
    }
}
