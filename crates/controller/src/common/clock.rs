//! The time, as the device tells it.

use serde::{Deserialize, Serialize};
use tictactoe_puzzles::Day;

/// Seconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Timestamp(pub u32);

/// A reading of the device's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The moment.
    pub time: Timestamp,
    /// How many minutes the local time is then ahead of UTC.
    pub zone: i16,
}

impl Clock {
    /// The date where the device is.
    pub(crate) fn today(self) -> Day {
        Day::at(self.time.0.into(), i32::from(self.zone) * 60)
    }
}
