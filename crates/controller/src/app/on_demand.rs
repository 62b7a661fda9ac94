//! The controller's code that no round needs. A release keeps it with the components that load on demand, which works
//! because only [`Controller::add_on_demand_code`] names it.

use super::controller::Controller;
use super::notices::Notice;
use crate::common::{Clock, PageEffect, Storage};
use crate::puzzles::Puzzles;

/// What is called through a pointer for that reason, besides the puzzles.
#[derive(Clone, Copy, Debug)]
pub(super) struct OnDemandCode {
    pub(super) serve_backup: fn(&mut Controller, &mut dyn Storage),
}

impl Controller {
    /// Is called once the components that load on demand have come, and returns what the browser should do about it.
    pub fn add_on_demand_code(&mut self, clock: Clock, storage: &mut dyn Storage) -> Vec<PageEffect> {
        if self.on_demand.is_none() {
            self.on_demand = Some(OnDemandCode { serve_backup: Self::serve_backup });
            self.cx.clock = clock;
            self.notices.withdraw(|notice| *notice == Notice::NoComponents);

            let wanted = std::mem::replace(&mut self.features.puzzles, Box::new(Puzzles::new())).route();
            self.features.load(storage);
            if let Some(Err(fault)) = wanted.map(|route| self.features.puzzles.open(route, clock)) {
                self.refuse_link(super::LinkFault::Puzzle(fault));
            }
            self.settle(storage);
        }
        std::mem::take(&mut self.cx.effects)
    }
}
