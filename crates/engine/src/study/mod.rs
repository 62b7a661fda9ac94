//! One analysis of a game, from which hints, the coach and reviews are all read, so that they agree.
//!
//! A [`Notebook`] says which [`Question`] to ask next and keeps the answers. It never searches, so a page
//! can hold it while a worker holds the engine. This module is for the project's own front ends, and may
//! change in any release.
//!
//! ```
//! use tictactoe_engine::study::{Effort, Notebook};
//! use tictactoe_engine::{Budget, Engine};
//! use tictactoe_game::Game;
//!
//! let game: Game = "3x3:a1,b1,b2,c1,c3".parse()?;
//! let (mut engine, mut notebook) = (Engine::new(), Notebook::default());
//! while let Some(question) = notebook.question_on_game(&game) {
//!     let report = question.ask(&mut engine, Budget::nodes(1_000)).ok_or("no report")?;
//!     notebook.note(question.game(), question.effort(), report);
//! }
//! assert_eq!(notebook.review(&game).turning_points[0].better.cell, "b2".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod notebook;
mod plan;
mod question;
mod review;
mod swing;

pub use self::notebook::Notebook;
pub use self::question::{Effort, Question};
pub use self::review::{FIRST_FEW, Review};
pub use self::swing::{Appraisal, Swing};
