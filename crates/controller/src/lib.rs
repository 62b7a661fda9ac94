//! Every decision of the page, with no Leptos, browser, clock or entropy.
//!
//! An [`Event`] goes into [`Controller::update`], which returns the [effects](PageEffect) to run, and
//! [`Controller::view`] then says what to show. A finished effect is the next event.
//!
//! ```
//! use tictactoe_board::Pick;
//! use tictactoe_controller::{Clock, Controller, Event, MemoryStorage, Surroundings};
//!
//! let (storage, now) = (&mut MemoryStorage::default(), Clock::default());
//! let (mut page, _effects) = Controller::open("https://example.org/#3x3k3:", Surroundings::default(), now, storage);
//! for event in [Event::Picked(Pick::exact("b2".parse()?)), Event::Restart] {
//!     page.update(event, now, storage);
//! }
//! assert_eq!(page.view().board.position.plies(), 0);
//!
//! page.update(Event::Undo, now, storage);
//! assert_eq!(page.view().board.position.plies(), 1);
//! # Ok::<(), tictactoe_game::CellError>(())
//! ```

#![warn(unreachable_pub)]

mod address;
mod advice;
mod allowing;
mod clock;
mod computer;
mod controller;
mod daily;
mod daily_play;
mod effect;
mod ending;
mod event;
mod forms;
mod games;
mod handlers;
mod jobs;
mod language;
mod live;
mod live_play;
mod lone_player;
mod loss;
mod message;
mod mode;
mod moment;
mod notices;
mod practice;
mod presets;
mod results;
mod routing;
mod sitting;
mod store;
mod stray_input;
mod study;
mod undo_chain;
mod view;

pub use clock::{Clock, Timestamp};
pub use controller::{Controller, Surroundings};
pub use daily::{Solved, StreakTask};
pub use effect::{Job, JobResult, PageEffect, Ticket};
pub use ending::{Ending, Sound};
pub use event::{DailyEvent, DialogKind, Dimension, Event, FormEvent, LiveEvent, Step, StudyEvent};
pub use live::{Connectivity, Delivery, Refusal};
pub use loss::Loss;
pub use message::{
    BoardClosing, Denial, FormFault, LastMove, LinkFault, Notice, Outlook, PlayerName, Problem, RecordName,
    Remark, Report, StatusMessage, StorageTrouble, Tidings,
};
pub use presets::BoardChoice;
pub use results::Patience;
pub use store::{MemoryStorage, Scope, Storage};
pub use stray_input::{DoubleTapGuard, SliderTouch, Tap, is_stray_key};
pub use view::{
    Advice, AlertView, CalendarDay, CalendarView, CardState, CardTag, CardView, CoachView, ControlsView,
    DailyView, EndingView, Explanation, Finding, GraphView, InvitationView, Legend, LevelRecord, LiveView,
    MoveEntry, NamePurpose, NameView, OptionsView, PageView, PuzzleNews, PuzzleResult, PuzzleStatus,
    RecentGame, RecentView, ReviewProgress, ReviewView, ScoreView, SetupView, Standing, Tally, VisitView,
};
