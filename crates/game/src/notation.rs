//! The text form of a game: strict to print, forgiving to read.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::{Cell, CellError, Game, Link, MoveError, Rules, RulesError};

/// The longest text that is read as a game or a link.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// Longer than [`MAX_TEXT_BYTES`].
    #[error("the text is over 4 KiB")]
    TooLong,
    /// The part before the colon is at fault.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A move names no cell of the board.
    #[error("move {number} ({text}): {cause}")]
    Cell {
        /// Which move, counted from 1.
        number: usize,
        /// The start of what was written, made safe to print.
        text: String,
        /// What is wrong with it.
        cause: CellError,
    },
    /// A move breaks the rules.
    #[error("move {number} ({cell}): {cause}")]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// Where it went.
        cell: Cell,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A link's `first` is neither mark.
    #[error("first= must be followed by x or o")]
    FirstMark,
}

/// Undoes what travel does to a game: a link around it, percent-encoding, a byte-order mark, and the
/// punctuation of the sentence that it ended.
pub(crate) fn unwrap_text(text: &str) -> Result<String, NotationError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let fragment = decoded.rsplit('#').next().unwrap_or_default();
    let trimmed = fragment.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    Ok(trimmed.trim_end_matches(is_afterthought).to_owned())
}

/// No game needs to end in anything but a letter or a digit. Signs of damage stay, to be reported.
fn is_afterthought(c: char) -> bool {
    let shows_damage = matches!(c, '=' | '%' | char::REPLACEMENT_CHARACTER) || c.is_control();
    c.is_whitespace() || !(c.is_alphanumeric() || shows_damage)
}

pub(crate) fn is_separator(c: char) -> bool {
    c == ',' || c == ';' || c.is_whitespace()
}

/// Reads `RULES:MOVES` by replaying it.
pub(crate) fn replay(text: &str) -> Result<Game, NotationError> {
    let (rules, moves) = text.split_once(':').unwrap_or((text.trim_end_matches(is_separator), ""));
    let rules: Rules = rules.parse()?;
    let mut game = Game::new(rules);
    for (number, word) in (1..).zip(moves.split(is_separator).filter(|word| !word.is_empty())) {
        let cell = Cell::read(word, rules).map_err(|cause| NotationError::Cell {
            number,
            text: excerpt(word),
            cause,
        })?;
        game.play(cell).map_err(|cause| NotationError::Move { number, cell, cause })?;
    }
    Ok(game)
}

fn excerpt(word: &str) -> String {
    let printable = |c: char| if crate::name::is_control(c) { char::REPLACEMENT_CHARACTER } else { c };
    word.chars().take(12).map(printable).collect()
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.parse().map(|link: Link| link.game().clone())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.rules())?;
        let mut separator = "";
        for cell in self.moves() {
            write!(f, "{separator}{cell}")?;
            separator = ",";
        }
        Ok(())
    }
}
