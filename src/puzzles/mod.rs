//! Puzzles, lessons and "Learn".

mod actions;
mod buttons;
mod calendar;
mod learn;
mod share;
mod tally;
mod tools;

pub(crate) use self::actions::PuzzleActions;
pub(crate) use self::buttons::{DailyButton, LearnButton, OtherDayButton, SharePuzzleButton};
pub(crate) use self::calendar::Calendar;
pub(crate) use self::learn::Learn;
pub(crate) use self::share::SharePuzzle;
pub(crate) use self::tally::PuzzleTally;
pub(crate) use self::tools::PuzzleTools;
