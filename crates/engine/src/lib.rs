//! Opponents, an exact solver, hints and reviews for the games of [`tictactoe_game`].
//!
//! The engine has no clock or entropy: the caller gives a seed and a [`Budget`]. Vanishing and boards
//! of up to 25 cells (16 in misère) are solved, so answers there are exact whatever the budget.
//! Elsewhere a move is [`Value::Unknown`] unless the search proved its result.
//!
//! ```
//! use tictactoe_engine::{Budget, Value, analyze, choose_move};
//! use tictactoe_game::{Game, Level};
//!
//! let position = "3x3:a1,b1".parse::<Game>()?.position();
//! let analysis = analyze(&position, Budget::nodes(0));
//! assert_eq!(analysis.value(), Some(Value::Win { plies: 5 }));
//!
//! let cell = choose_move(&position, Level::Hard, 7, Budget::nodes(0)).ok_or("the game is over")?;
//! assert_eq!(analysis.value_of(cell), analysis.value());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod analysis;
mod budget;
mod chance;
mod engine;
mod english;
mod families;
mod family;
mod hint;
mod idea;
mod levels;
mod mistake;
mod nnue;
mod one_shot;
mod proof;
mod proof_search;
mod proved_line;
#[doc(hidden)]
pub mod puzzle_verifier;
mod quick_level;
mod reason;
mod report;
mod score;
mod search;
mod searcher;
#[doc(hidden)]
pub mod study;
mod tactic;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training;
mod trap;
mod util;
mod value;

pub use analysis::Analysis;
pub use budget::Budget;
pub use chance::Chance;
pub use engine::Engine;
#[doc(hidden)]
pub use families::bench_random_playouts;
pub use hint::Hint;
pub use idea::Idea;
pub use levels::quick_move;
pub use mistake::{Mistake, MistakeKind};
#[doc(hidden)]
pub use nnue::networks::{Network, Networks};
pub use one_shot::{analyze, choose_move, evaluate, hint, review_move};
pub use reason::Reason;
pub use report::{BestLine, Report};
pub use tactic::{Tactic, tactics};
pub use value::Value;
