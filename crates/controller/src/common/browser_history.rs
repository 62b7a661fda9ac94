//! The browser's history, which holds the address and decides what the Back button does.
//!
//! A place, such as a puzzle, has an entry, and each layer over it, such as a dialog or a panel, has one more with the
//! same address. A layer that is closed by its own button leaves its entry for the next one to use, because removing
//! an entry is asynchronous and could undo a navigation that follows it.
//!
//! Only the current entry can be written, so those beneath it miss the later moves of a shared game. They are marked
//! as superseded, and a browser that lands on one from elsewhere is sent on to the top.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::address::Location;
use super::effect::PageEffect;

/// What the page keeps in an entry's `history.state`. One that cannot be read counts as none, which loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct HistoryState {
    /// Tells one stay at a place from every other.
    pub stay: u32,
    /// How many entries of that stay lie before this one.
    pub depth: u32,
    /// The next entry is of the same stay, and has the later moves of its shared game.
    pub is_superseded: bool,
}

/// What the player did to come to an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Traversal {
    /// They went to another place.
    Away,
    /// They pressed Back, and are still at this place.
    Back,
    /// They pressed Forward, and are still at this place.
    Forward,
    /// They followed the same link again.
    Stay,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    /// What the address bar shows.
    pub address: String,
    /// It has none if the player typed the address or followed a link.
    pub state: Option<HistoryState>,
}

#[derive(Clone, Debug)]
pub(crate) struct BrowserHistory {
    address: String,
    location: Location,
    state: HistoryState,
    last_stay: u32,
    /// A shared game may lie ahead. A new entry would drop it, so layers get none.
    keeps_forward: bool,
}

impl HistoryState {
    const fn first(stay: u32) -> Self {
        Self { stay, depth: 0, is_superseded: false }
    }
}

impl BrowserHistory {
    /// Stays are numbered from `seed`, so that they differ from those before a reload.
    pub(crate) fn new(entry: HistoryEntry, location: Location, seed: u32) -> Self {
        let state = entry.state.unwrap_or(HistoryState::first(seed));
        Self { address: entry.address, location, state, last_stay: seed, keeps_forward: false }
    }

    /// The browser has gone to another place.
    pub(crate) fn arrive(&mut self, entry: HistoryEntry, location: Location) {
        let leaves_game = matches!(self.location, Location::Game(_)) && !self.state.is_superseded;
        // A link that has just been followed is the last entry.
        let is_new_link = entry.state.is_none() && location != Location::Home;
        // Coming back to a shared game, the moves to keep are the ones on show.
        let keeps_forward =
            (leaves_game || self.keeps_forward && !matches!(location, Location::Game(_))) && !is_new_link;
        *self = Self { keeps_forward, ..Self::new(entry, location, self.last_stay.wrapping_add(1)) };
    }

    /// Unless the browser has gone [away](Traversal::Away), this also notes where it is now.
    pub(crate) fn traverse(&mut self, entry: &HistoryEntry) -> Traversal {
        match entry.state {
            Some(state) if state.stay == self.state.stay && !self.state.is_superseded => {
                match state.depth.cmp(&std::mem::replace(&mut self.state.depth, state.depth)) {
                    Ordering::Less => Traversal::Back,
                    Ordering::Equal => Traversal::Stay,
                    Ordering::Greater => Traversal::Forward,
                }
            }
            // A browser puts the same link in place of the current entry, and drops its state.
            None if entry.address == self.address => Traversal::Stay,
            Some(_) | None => Traversal::Away,
        }
    }

    /// Goes on from an entry that is superseded.
    pub(crate) fn catch_up(&self) -> Option<PageEffect> {
        self.state.is_superseded.then_some(PageEffect::GoForward)
    }

    /// How many layers have an entry.
    pub(crate) const fn depth(&self) -> usize {
        self.state.depth as usize
    }

    /// Notes that the address bar holds a link that cannot be opened.
    pub(crate) fn mark_unreadable(&mut self) {
        self.location = Location::Unreadable;
    }

    /// Takes a link out of the address bar, once what it held has been opened over the player's own game.
    pub(crate) fn drop_link(&mut self) -> PageEffect {
        // Such a link counts as the player's own place, so `relocate` would otherwise find nothing to change.
        self.location = Location::Unreadable;
        self.relocate(Location::Home);
        self.replace()
    }

    /// An address to pass on. It leaves out the query, where sites put what tracks a visitor.
    pub(crate) fn link_to(&self, location: &Location) -> Option<String> {
        Some(format!("{}#{}", self.address.split(['?', '#']).next()?, location.fragment()?))
    }

    /// Goes to `location` with a new entry, so that the Back button leads to the old one.
    pub(crate) fn push(&mut self, location: Location) -> Option<PageEffect> {
        self.relocate(location).then(|| {
            self.last_stay = self.last_stay.wrapping_add(1);
            (self.state, self.keeps_forward) = (HistoryState::first(self.last_stay), false);
            PageEffect::PushHistory(self.entry())
        })
    }

    /// Writes the current entry again.
    pub(crate) fn replace(&self) -> PageEffect {
        PageEffect::ReplaceHistory(self.entry())
    }

    /// Makes the address bar show `location`, with an entry for each of the `layers` over it.
    pub(crate) fn follow(&mut self, location: Location, layers: usize) -> Vec<PageEffect> {
        let mut effects = Vec::from_iter(match (&location, &self.location) {
            (Location::Home, Location::Unreadable) | (Location::Unreadable, _) => None,
            // A shared game is stored nowhere else, so the Back button must still lead to one that is left.
            (Location::Home | Location::Named(_), _) => self.push(location),
            (Location::Game(_), _) => self.relocate(location).then(|| self.replace()),
        });
        while self.depth() < layers && !self.state.is_superseded && !self.keeps_forward {
            let state = Some(HistoryState {
                is_superseded: matches!(self.location, Location::Game(_)),
                ..self.state
            });
            effects.push(PageEffect::ReplaceHistory(HistoryEntry { state, ..self.entry() }));
            self.state.depth += 1;
            effects.push(PageEffect::PushHistory(self.entry()));
        }
        effects
    }

    /// Returns whether that changes the address.
    fn relocate(&mut self, location: Location) -> bool {
        if location == self.location {
            return false;
        }
        self.address.truncate(self.address.find('#').unwrap_or(self.address.len()));
        self.address.extend(location.fragment().map(|fragment| format!("#{fragment}")));
        (self.location, self.state.is_superseded) = (location, false);
        true
    }

    fn entry(&self) -> HistoryEntry {
        HistoryEntry { address: self.address.clone(), state: Some(self.state) }
    }
}
