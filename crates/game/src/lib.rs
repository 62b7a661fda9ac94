//! The rules of tic-tac-toe and its bigger relatives, with no I/O, clock or entropy.
//!
//! - [`Rules`] name a board, and a [`Position`] is one moment on it.
//! - A [`Game`] is a start, moves and a cursor. It reads and prints the notation.
//! - A [`Setup`] is a start other than the empty board, and a [`GameTree`] a game with side lines and notes.
//! - A [`Series`] seats two players for round after round, keeps the score, and is what gets saved.
//!
//! ```
//! use tictactoe_game::{Game, Side, Status};
//!
//! let mut game: Game = "classic:a1,a2,b1,b2".parse()?;
//! game.play("c1".parse()?)?;
//!
//! let position = game.position();
//! assert_eq!(position.to_string(), "x x x\no o .\n. . .\n");
//! assert!(matches!(position.status(), Status::Won { winner: Side::First, .. }));
//! assert_eq!(game.to_string(), "3x3k3:a1,a2,b1,b2,c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod board;
mod cell;
mod dimensions;
mod game;
mod gomoku_rule;
mod import;
mod level;
mod line;
mod move_error;
mod name;
mod notation;
mod picture;
mod position;
mod roster;
mod rules;
mod rules_error;
mod save;
#[cfg(feature = "unstable-serde")]
mod serialized;
mod series;
mod settings;
mod setup;
mod side;
mod small_board;
mod status;
mod symmetry;
mod tree;
mod unicode;
mod variants;

pub use cell::Cell;
pub use game::Game;
pub use gomoku_rule::GomokuRule;
pub use import::{GameRecord, Import, Imports, RecordLines, SgfError, SgfGames, StatedResult, WonBy};
pub use level::Level;
pub use line::Line;
pub use move_error::MoveError;
pub use name::{Name, NameError};
pub use notation::{CellError, Link, MAX_TEXT_BYTES, NotationError};
pub use picture::{Picture, has_stones, is_big, star_points};
pub use position::Position;
pub use roster::{StockName, Vacancy};
pub use rules::Rules;
pub use rules_error::RulesError;
pub use save::SaveError;
pub use series::{Outcome, Score, Series, TurnError};
pub use settings::Settings;
pub use setup::{Setup, SetupError};
pub use side::{Mark, PerSeat, Seat, Side};
pub use small_board::SmallBoard;
pub use status::Status;
pub use tree::{Branch, GameTree, Node, Outline, TreeError};
pub use unicode::normalize_input;
pub use variants::{Foul, RenjuBoard, Variant};
