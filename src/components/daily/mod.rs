//! What the daily puzzle adds to the page.

mod calendar;
mod other_day;
mod tally;
mod ways_on;

pub(super) use self::calendar::Calendar;
pub(super) use self::other_day::OtherDayButton;
pub(super) use self::tally::PuzzleTally;
pub(super) use self::ways_on::PuzzleWaysOn;
