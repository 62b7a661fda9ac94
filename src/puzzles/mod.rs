//! The daily puzzle.

mod actions;
mod calendar;
mod daily_button;
mod other_day_button;
mod tally;

pub(crate) use self::actions::PuzzleActions;
pub(crate) use self::calendar::Calendar;
pub(crate) use self::daily_button::DailyButton;
pub(crate) use self::other_day_button::OtherDayButton;
pub(crate) use self::tally::PuzzleTally;
