//! The daily puzzle, the lessons, the practice puzzles and any position that is set as a puzzle. They share one screen,
//! and "Learn" leads to them and shows the player's progress.

mod daily;
mod event;
mod feature;
mod learn;
mod lessons;
mod link;
mod practice;
mod screen;
mod share;
mod solving;
mod source;
mod state;
mod status;
mod tab;
mod view;

pub use self::daily::{CalendarDay, CalendarView, DailyView, PuzzleResult, Solved, StreakTask};
pub use self::event::PuzzleEvent;
pub(crate) use self::event::PuzzleRequest;
pub(crate) use self::feature::{PuzzleFeature, PuzzleRecords, Unloaded};
pub use self::learn::{GameProgress, LearnTab, LearnView};
pub use self::lessons::LessonView;
pub use self::link::{PuzzleKind, PuzzleLinkFault};
pub(crate) use self::link::{PuzzleRoute, find_link};
pub use self::share::SharePuzzleView;
pub(crate) use self::state::Puzzles;
pub use self::status::{Introduction, PuzzleNews, PuzzleStatus, SolutionStep, Success, Task};
pub use self::view::{Next, PuzzleState, PuzzleView};
