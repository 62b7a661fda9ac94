//! Practice puzzles: a collection for each game, the player's rating in it, and which puzzle to set next.

mod choice;
mod collection;
mod rating;
mod theme;

pub use self::collection::{Collection, PracticePuzzle, file_of, published};
pub use self::rating::{Outcome, Rating, level_rating};
pub use self::theme::Theme;
