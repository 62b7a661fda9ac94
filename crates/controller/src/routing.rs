//! Going to the game that the address leads to.

use crate::address::{Address, Route};
use crate::mode::Mode;
use crate::{Controller, LinkFault, Notice};

impl Controller {
    /// The game that the address leads to. If it cannot be read, a notice says so.
    pub(crate) fn mode_at_address(&mut self) -> Mode {
        self.notices.leave_game();
        if let Route::Daily(day) = *self.address.route()
            && !self.is_out(day)
        {
            self.address.refuse(LinkFault::NotOutYet(day));
        }
        match self.address.route() {
            Route::Home => Mode::Own,
            Route::Shared(link) => Mode::shared(link),
            &Route::Live(key) => self.live_mode(key),
            &Route::Daily(day) => Mode::daily(day),
            Route::Unreadable(fault) => {
                self.notices.post(Notice::BadLink(fault.clone()));
                Mode::Own
            }
        }
    }

    pub(crate) fn follow_address(&mut self, address: &str) {
        self.address = Address::parse(address, self.games.has_relay);
        let mode = self.mode_at_address();
        let mode = self.store.tab.with_chain(mode);
        self.change(|games| games.mode = mode);
        self.form = None;
    }
}
