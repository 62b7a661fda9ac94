//! Typed requests to the page's search worker, and its replies. They travel as JSON.
//!
//! The page links only these types and not [`Searcher`], so no search ends up in it.

mod clock;
mod searcher;

use serde::{Deserialize, Serialize};
use tictactoe_engine::{Hint, Mistake, Value};
use tictactoe_game::{Cell, Game, Level};

pub use self::searcher::Searcher;

/// What the page wants to know about a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Request {
    /// The computer's move.
    Move {
        /// The game so far.
        game: Game,
        /// How well to play.
        level: Level,
        /// Picks among equal moves.
        seed: u32,
    },
    /// What can be proved about each move.
    Values(Game),
    /// A best move and its reason.
    Hint(Game),
    /// Whether the last move was a mistake.
    Review(Game),
}

/// The answer to the [`Request`] of the same name. A finished game has no move and no hint.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Reply {
    /// Where to play.
    Move(Option<Cell>),
    /// Every legal move, in reading order.
    Values(Vec<(Cell, Value)>),
    /// Where to play, and why.
    Hint(Option<Hint>),
    /// The mistake, if there was one.
    Review(Option<Mistake>),
}
