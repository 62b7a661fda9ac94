//! The text form of a game: strict to print, forgiving to read.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::{Cell, CellError, Game, Link, MoveError, Rules, RulesError, move_list, normalize_input};

/// The longest text that is read as a game or a link.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The moves are pairs of numbers, each of which may be two cells, or a column and a row.
    #[error(
        "move 1 ({0},{1}): that may be two cell numbers, or a column and a row; \
         write {0},{1},{2},{3} for cell numbers, or {first} {second} for columns and rows",
        first.column() + 1, first.row() + 1, second.column() + 1, second.row() + 1
    )]
    Ambiguous {
        /// The first pair, as a column and a row.
        first: Cell,
        /// The second.
        second: Cell,
    },
    /// A numbered list has a number that does not count its moves.
    #[error("move {number} ({text}): that number is out of order; a move may be missing")]
    Misnumbered {
        /// Which move it stands before, counted from 1.
        number: usize,
        /// The start of what was written.
        text: String,
    },
    /// A Piskvork record is of a board that is too big to play on.
    #[error("the record's board is {width}×{height}, and the biggest here is 15×15")]
    RecordTooBig {
        /// Its columns.
        width: u8,
        /// Its rows.
        height: u8,
    },
    /// A line among a Piskvork record's moves is not one.
    #[error("move {number} ({text}): a record needs a line for each move, like 8,9,0")]
    RecordLine {
        /// Which move, counted from 1.
        number: usize,
        /// The start of what was written, made safe to print.
        text: String,
    },
    /// A Gomocup record is of a league whose rule is not played here.
    #[error("the record is of the {rule} rule, and only freestyle Gomoku is played here")]
    RecordRule {
        /// `Renju`, `Standard` or `Caro`.
        rule: &'static str,
    },
    /// A file or a paste has nothing in it.
    #[error("it is empty")]
    Empty,
    /// It has words, but no game.
    #[error("no game was found in it; write one like 3x3k3:b2,a1 or gomoku:h8,i9")]
    NoGame,
    /// It has moves, and nothing says which board they are on.
    #[error("the moves have no board; put one before them, like gomoku:h8,i9")]
    NoBoard,
    /// It has more than one game.
    #[error("it holds several games; open one at a time")]
    SeveralGames,
    /// It is a picture, an archive or the like.
    #[error("it is not text")]
    NotText,
    /// It is in another program's format.
    #[error("the {format} format is not read yet; give the moves as a list, like gomoku:h8,i9")]
    Format {
        /// Its name, such as `SGF`.
        format: &'static str,
    },
}

/// Undoes what travel does to a game: a link around it, percent-encoding, a byte-order mark, full-width
/// characters, and the punctuation of the sentence that it ended.
pub(crate) fn unwrap_text(text: &str) -> Result<String, NotationError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let decoded = normalize_input(&decoded);
    let fragment = decoded.rsplit('#').next().unwrap_or_default();
    let trimmed = fragment.trim_start_matches(is_blank);
    Ok(trimmed.trim_end_matches(is_afterthought).to_owned())
}

/// No game needs to end in anything but a letter or a digit. Signs of damage stay, to be reported.
fn is_afterthought(c: char) -> bool {
    let shows_damage = matches!(c, '=' | '%' | char::REPLACEMENT_CHARACTER) || c.is_control();
    c.is_whitespace() || !(c.is_alphanumeric() || shows_damage)
}

/// White space or a byte-order mark.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub(crate) fn is_separator(c: char) -> bool {
    // The commas of Chinese, Japanese and Arabic lists have no plain form to normalise to.
    matches!(c, ',' | ';' | '、' | '،') || c.is_whitespace()
}

/// Reads `RULES:MOVES` by replaying it.
pub(crate) fn replay(text: &str) -> Result<Game, NotationError> {
    let (rules, moves) = text.split_once(':').unwrap_or((text.trim_end_matches(is_separator), ""));
    let rules: Rules = rules.parse()?;
    let mut game = Game::new(rules);
    for (number, word) in (1..).zip(move_list::split(moves, rules)?) {
        let cell = Cell::read(word, rules).map_err(|cause| NotationError::Cell {
            number,
            text: excerpt(word),
            cause,
        })?;
        game.play(cell).map_err(|cause| NotationError::Move { number, cell, cause })?;
    }
    Ok(game)
}

pub(crate) fn excerpt(word: &str) -> String {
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
