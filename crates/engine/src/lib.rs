//! Opponents, an exact solver, hints and reviews for the games of [`tictactoe_game`].
//!
//! The engine has no clock or entropy: the caller gives a seed and a [`Budget`]. Boards of up to
//! 25 cells (16 in misère) are solved, so answers there are exact whatever the budget. Elsewhere
//! a move is [`Value::Unknown`] unless the search proved its result.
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
mod exact;
mod flat;
mod hint;
mod opponent;
mod random;
mod review;
mod table;
mod ultimate;
mod value;

pub use analysis::{Analysis, analyze, evaluate};
pub use budget::Budget;
pub use hint::{Hint, Reason, hint};
pub use opponent::{choose_move, quick_move};
pub use review::{Mistake, MistakeKind, review_move};
#[doc(hidden)]
pub use ultimate::bench_random_playouts;
pub use value::Value;
