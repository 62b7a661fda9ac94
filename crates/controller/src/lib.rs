//! Every decision of the page, with no Leptos, browser, clock or entropy.
//!
//! An [`Event`] goes into [`Controller::update`], which returns the [effects](PageEffect) to run, and
//! [`Controller::view`] then says what to show. A finished effect is the next event.
//!
//! Each public module is a feature, with its own state, events, view and stored record. A feature imports
//! `common` and no other feature; `app` routes events to them, and joins their views and jobs.
//!
//! ```
//! use tictactoe_board::Pick;
//! use tictactoe_controller::{Action, Clock, Controller, Environment, Event, MemoryStorage};
//!
//! let (storage, now) = (&mut MemoryStorage::default(), Clock::default());
//! let (mut page, _effects) = Controller::open("https://example.org/#3x3k3:", Environment::default(), now, storage);
//! for action in [Action::Move(Pick::exact("b2".parse()?)), Action::Restart] {
//!     page.update(Event::Action(action), now, storage);
//! }
//! assert_eq!(page.view().board.position.plies(), 0);
//!
//! page.update(Event::Action(Action::Undo), now, storage);
//! assert_eq!(page.view().board.position.plies(), 1);
//! # Ok::<(), tictactoe_game::CellError>(())
//! ```

#![warn(unreachable_pub)]

mod app;
mod common;

pub mod analysis;
pub mod backup;
pub mod library;
pub mod live;
pub mod opened;
pub mod play;
pub mod puzzles;
pub mod settings;

pub use self::app::*;
pub use self::common::*;
