//! The time, as the device tells it.

use serde::{Deserialize, Serialize};
use tictactoe_daily::Day;

const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

/// Seconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Timestamp(pub u32);

/// A reading of the device's clock.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub struct Clock {
    /// The moment.
    pub time: Timestamp,
    /// How many minutes the local time is then ahead of UTC.
    pub zone: i16,
}

impl Clock {
    /// The date where the device is.
    pub(crate) fn today(self) -> Day {
        let local = i64::from(self.time.0) + i64::from(self.zone) * 60;
        Day::from_number(local.div_euclid(SECONDS_IN_A_DAY) as i32)
    }
}
