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
mod bits;
mod budget;
mod cell_set;
mod chance;
mod countdown;
mod engine;
mod exact;
mod expert;
mod flat;
mod hint;
mod inquiry;
mod kind;
mod levels;
mod lookahead;
mod mistake;
mod network;
mod once;
mod proved_line;
#[doc(hidden)]
pub mod puzzle_verifier;
mod quick;
mod random;
mod report;
mod scores;
#[doc(hidden)]
pub mod study;
mod table;
mod thinker;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training;
mod ultimate;
mod value;
mod vanishing;

pub use analysis::Analysis;
pub use budget::Budget;
pub use chance::Chance;
pub use engine::Engine;
pub use hint::{Hint, Reason};
pub use levels::quick_move;
pub use mistake::{Mistake, MistakeKind};
pub use once::{analyze, choose_move, evaluate, hint, review_move};
pub use report::Report;
#[doc(hidden)]
pub use ultimate::bench_random_playouts;
pub use value::Value;
