//! The Smart Game Format, FF\[4\], in which game 4 is Gomoku and Renju.

mod nesting;
mod read;
mod write;

pub(super) use self::nesting::Nesting;
use self::read::read;
pub(super) use self::write::write;
use super::record::GameRecord;

const GAME: i64 = 4;
/// The library frees a tree by recursion, so a deeper one could overflow the stack. The longest game has 400 moves.
const MAX_DEPTH: usize = 1000;

/// Each game of a collection, or why that one cannot be read.
#[doc(hidden)]
pub type SgfGames = Vec<Result<GameRecord, SgfError>>;

/// Why a game in SGF cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum SgfError {
    /// It is not well formed.
    #[error("the SGF is damaged or cut short")]
    Damaged,
    /// It is of Go, or of some other game.
    #[error("the SGF is not of five in a row, which has GM[4]")]
    OtherGame,
    /// Its main line has `AB`, `AW` or `AE` after a move.
    #[error("the SGF sets up stones after its first move, and only a position before it is read")]
    Setup,
    /// The move with this number is a pass, or is made by the side that moved last.
    #[error("move {0}: the sides must take turns with no pass, Black first unless a position is set up")]
    OutOfTurn(usize),
    /// A line of play has over 1,000 nodes.
    #[error("the SGF has a line of over 1,000 nodes")]
    TooDeep,
}

impl GameRecord {
    /// The games of an SGF collection.
    pub fn from_sgf(text: &str) -> SgfGames {
        let mut nesting = Nesting::default();
        nesting.follow(text);
        if nesting.deepest > MAX_DEPTH {
            return vec![Err(SgfError::TooDeep)];
        }
        // Words may follow the last game on its line.
        let trees = sgf_parse::parse(text.get(..nesting.end).filter(|_| nesting.is_closed()).unwrap_or(text));
        trees.map_or_else(|_| vec![Err(SgfError::Damaged)], |trees| trees.iter().map(read).collect())
    }
}

pub(super) fn is_start(line: &str) -> bool {
    line.strip_prefix('(').map(str::trim_start).is_some_and(|rest| rest.is_empty() || rest.starts_with(';'))
}

/// Whether a line can only begin a game, and so is no part of one that was cut short above it.
pub(super) fn is_root(line: &str) -> bool {
    ["(;GM[4]", "(;FF[4]"].iter().any(|root| line.starts_with(root))
}

pub(super) fn declared_encoding(start: &str) -> Option<&str> {
    let (before, rest) = start.split_once("CA[")?;
    Some(rest.split_once(']')?.0).filter(|_| before.contains(';') && before.trim_end().ends_with([';', ']']))
}
