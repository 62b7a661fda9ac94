//! The alpha-beta search that chooses among unproved moves, guided by a network. It proves nothing.

mod alpha_beta;
mod board;
mod move_picker;
mod negamax;
mod root;
mod scorer;
mod transposition;

#[cfg(feature = "unstable-training")]
pub(crate) use self::alpha_beta::AlphaBeta;
pub(crate) use self::board::{SearchBoard, StaticResult};
#[cfg(feature = "unstable-training")]
pub(crate) use self::scorer::MoveScorer;
pub(crate) use self::scorer::{CachedScorer, SearchRequest, SearchResult};
