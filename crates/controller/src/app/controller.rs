//! The page's whole state.

use tictactoe_engine::Network;
use tictactoe_game::Import;

use super::dialog::Dialog;
use super::features::{Features, JobOwner};
use super::navigation::Route;
use super::notices::{Notice, Notices};
use crate::common::{Computer, Context, Jobs, Location};
use crate::opened::Opening;

/// The page's whole state.
#[derive(Clone, Debug)]
pub struct Controller {
    pub(super) features: Features,
    pub(super) cx: Context,
    /// At most one is open.
    pub(super) dialog: Option<Dialog>,
    pub(super) notices: Notices,
    pub(super) computer: Computer,
    pub(super) jobs: Jobs<JobOwner>,
    /// The worker's download has stalled, and has not been heard of since.
    pub(super) is_search_stalled: bool,
    /// The browser has been asked to keep the site's storage.
    pub(super) has_asked_to_persist: bool,
    /// That of the game last on show, so that the browser is told only of a change.
    pub(super) network: Option<Network>,
}

impl Controller {
    /// Changes which screen is on show, and closes any dialog.
    pub(super) fn change_screen(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.features.screen().session().chain().clone();
        change(self);
        self.cx.report_change(&before, self.features.screen().session());
        self.dialog = None;
    }

    /// The same, for a button that disappears with the old screen. The keyboard goes to the board.
    pub(super) fn change_screen_and_focus(&mut self, change: impl FnOnce(&mut Self)) {
        self.change_screen(change);
        self.cx.focus_board();
    }

    /// Shows the screen that `route` leads to or else, with a notice that says why, the player's own game.
    pub(super) fn show(&mut self, route: Route) {
        self.notices.leave_game();
        if let Err(fault) = self.features.show(route, self.cx.clock) {
            self.cx.history.mark_unreadable();
            self.notices.post(Notice::BadLink(fault));
        }
    }

    /// Goes where "Open a game" leads.
    pub(super) fn visit(&mut self, opening: Opening<Route>) {
        let location = match &opening {
            Opening::Game(import) => Location::Game(import.link.clone()),
            Opening::Place(route) => route.location(),
        };
        self.cx.effects.extend(self.cx.history.push(location));
        self.change_screen_and_focus(|page| match opening {
            Opening::Game(import) => page.show_import(*import),
            Opening::Place(route) => page.show(route),
        });
    }

    /// If a record's last move is missing, a notice says why.
    pub(super) fn show_import(&mut self, import: Import) {
        self.features.opened.note_import(&import);
        self.show(Route::Game(import.link));
        if let Some(fault) = import.left_out {
            self.notices.post(Notice::MoveLeftOut(fault));
        }
    }
}
