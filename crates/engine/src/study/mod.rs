//! One analysis of a game, from which hints, the coach and reviews are all read, so that they agree.
//!
//! An [`AnalysisCache`] stores reports, and says which [`ReportRequest`]s to run next. It never searches, so
//! the page can hold it while workers hold the engine. This module is for the project's own front ends, and
//! may change in any release.
//!
//! ```
//! use tictactoe_engine::study::AnalysisCache;
//! use tictactoe_engine::{Budget, Engine};
//! use tictactoe_game::Game;
//!
//! let game: Game = "3x3:a1,b1,b2,c1,c3".parse()?;
//! let (mut engine, mut cache) = (Engine::new(), AnalysisCache::default());
//! while let batch @ [_, ..] = cache.requests_for_review(&game, 0).as_slice() {
//!     for request in batch {
//!         let report = engine.report_for(request, Budget::nodes(1_000)).ok_or("no report")?;
//!         cache.store(request.game(), request.effort(), report);
//!     }
//! }
//! assert_eq!(cache.review(&game).turning_points[0].better.cell, "b2".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cache;
mod plan;
mod request;
mod review;
mod swing;

pub use self::cache::AnalysisCache;
pub use self::request::{Effort, ReportRequest};
pub use self::review::{Review, TOP_TURNING_POINTS};
pub use self::swing::{Swing, Verdict};
pub use crate::report::RatedMove;
