//! Which day's puzzle is today's.

use tictactoe_daily::Day;

use crate::common::Clock;

impl Clock {
    /// The date where the device is.
    pub(super) fn today(self) -> Day {
        Day::at(self.time.0.into(), i32::from(self.zone) * 60)
    }
}
