//! The page's whole state.

use tictactoe_game::NotationError;

use super::dialog::Dialog;
use super::features::{Features, JobOwner};
use super::navigation::Route;
use super::notices::{Notice, Notices};
use crate::common::{Computer, Context, Jobs};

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

    /// Goes where "Open a game" leads. `left_out` says why a record's last move is missing, if it is.
    pub(super) fn visit(&mut self, route: Route, left_out: Option<NotationError>) {
        self.cx.effects.extend(self.cx.history.push(route.location()));
        self.change_screen_and_focus(|page| page.show(route));
        left_out.into_iter().for_each(|fault| self.notices.post(Notice::MoveLeftOut(fault)));
    }
}
