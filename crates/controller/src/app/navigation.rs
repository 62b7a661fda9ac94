//! Where each link leads, and which screen is on show.

use tictactoe_daily::Day;
use tictactoe_game::{Link, NotationError};

use super::features::Features;
use crate::common::{Address, Clock, Location};
use crate::live::{self, InvitationFault, Key, OnShow};
use crate::opened::{Opened, Origin};
use crate::puzzles::{self, PuzzleLinkFault};

/// What an address leads to.
#[derive(Clone, Debug)]
pub(super) enum Route {
    Home,
    Game(Link),
    Live(Key),
    Puzzle(Day),
    Unreadable(LinkFault),
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// Its game cannot be read.
    Game(NotationError),
    /// It is to a live game.
    Invitation(InvitationFault),
    /// It is to a puzzle.
    Puzzle(PuzzleLinkFault),
}

/// Which screen is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    /// The player's own series.
    Own,
    /// A game from a link.
    Shared,
    /// One of the recent games.
    Recent,
    /// A game with a distant friend.
    Live,
    /// A day's puzzle.
    Puzzle,
    /// Practice on the player's own game.
    Practice,
    /// Practice on a game from a link.
    PracticeOnShared,
    /// Practice on one of the recent games.
    PracticeOnRecent,
    /// Practice on a round of a live game.
    PracticeOnLive,
}

impl Route {
    pub(super) fn location(&self) -> Location {
        match self {
            Self::Home => Location::Home,
            Self::Game(link) => Location::Game(link.clone()),
            Self::Live(key) => live::location(*key),
            Self::Puzzle(day) => puzzles::location(*day),
            Self::Unreadable(_) => Location::Unreadable,
        }
    }
}

impl LinkFault {
    /// Whether a later release might be able to open the link.
    pub(super) const fn may_need_update(&self) -> bool {
        !matches!(self, Self::Puzzle(PuzzleLinkFault::NotOutYet(_)))
    }
}

impl Features {
    pub(super) fn read_address(&self, address: &str) -> (Address, Route) {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let route = match self.find_link(fragment) {
            Some(route) => route,
            None if fragment.is_empty() => Ok(Route::Home),
            None => fragment.parse().map(Route::Game).map_err(LinkFault::Game),
        };
        let route = route.unwrap_or_else(Route::Unreadable);
        (Address::new(page, route.location()), route)
    }

    /// Reads any text that has a feature's own link in it.
    pub(super) fn find_link(&self, text: &str) -> Option<Result<Route, LinkFault>> {
        let puzzle = puzzles::find_link(text).map(|day| day.map(Route::Puzzle).map_err(LinkFault::Puzzle));
        puzzle.or_else(|| Some(self.live.find_link(text)?.map(Route::Live).map_err(LinkFault::Invitation)))
    }

    /// Leaves every screen for the one that `route` leads to.
    pub(super) fn show(&mut self, route: Route, clock: Clock) -> Result<(), LinkFault> {
        self.close_screens();
        match route {
            Route::Home => {}
            Route::Game(link) => self.opened.open_link(&link),
            Route::Live(key) => self.live.open(key, self.play.series(), clock.time),
            Route::Puzzle(day) => self.puzzles.open(day, clock).map_err(LinkFault::Puzzle)?,
            Route::Unreadable(fault) => return Err(fault),
        }
        Ok(())
    }

    /// After a reload, opens again what this tab had over the screen at its address.
    pub(super) fn restore_tab(&mut self) {
        if self.screen().board_for_new_game().is_some() {
            self.opened.restore_practice(&self.location());
        }
        self.opened.restore_undo();
    }

    pub(super) fn end_practice(&mut self) {
        if self.opened.close_practice() {
            Opened::return_from_practice(self.screen_mut().session_mut());
        }
    }

    pub(super) fn screen_kind(&self) -> ScreenKind {
        let (kind, with_practice) = if self.opened.has(Origin::Link) {
            (ScreenKind::Shared, ScreenKind::PracticeOnShared)
        } else if self.opened.has(Origin::Library) {
            (ScreenKind::Recent, ScreenKind::PracticeOnRecent)
        } else if self.live.screen().is_some() {
            (ScreenKind::Live, ScreenKind::PracticeOnLive)
        } else if self.puzzles.screen().is_some() {
            (ScreenKind::Puzzle, ScreenKind::Practice)
        } else {
            (ScreenKind::Own, ScreenKind::Practice)
        };
        if self.opened.has(Origin::Practice) { with_practice } else { kind }
    }

    pub(super) fn on_show_for_live(&self) -> OnShow {
        match (self.screen_kind(), self.screen().board_for_new_game()) {
            (ScreenKind::Live, _) => OnShow::LiveGame,
            (ScreenKind::Own, Some(rules)) => OnShow::OwnGame(rules),
            (_, rules) => OnShow::Other(rules),
        }
    }
}
