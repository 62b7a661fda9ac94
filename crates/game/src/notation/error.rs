//! Why some text is not a game.

use super::cell::CellError;
use crate::unicode::is_control;
use crate::{Cell, MoveError, RulesError, SetupError, SgfError, TreeError};

/// The longest text that is read as a game or a link.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// Longer than [`MAX_TEXT_BYTES`].
    #[error("the text is over 4 KiB")]
    TooLong,
    /// The part before the colon is not valid rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The part before the colon has slashes, but not the fields of a setup.
    #[error("write a position as the board, x's cells, o's cells and who moves, like gomoku/h8,i9/h7/o")]
    SetupForm,
    /// A setup's mark is on no cell of the board, or on one that has a mark already.
    #[error("the position's mark at {text} is off the board, or is given twice")]
    SetupCell {
        /// The start of what was written, made safe to print.
        text: String,
    },
    /// The setup cannot be played from.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The side lines or the notes are past a limit, or cannot be read.
    #[error(transparent)]
    Tree(#[from] TreeError),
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
        /// The second pair.
        second: Cell,
    },
    /// A numbered list has a number that does not count its moves.
    #[error("move {number} ({text}): that number is out of order; a move may be missing")]
    Misnumbered {
        /// The move that it precedes, counted from 1.
        number: usize,
        /// The start of what was written.
        text: String,
    },
    /// A record is of a board that is too big to play on.
    #[error("the record's board is {width}×{height}, and the biggest here is 20×20")]
    RecordTooBig {
        /// Its columns.
        width: u8,
        /// Its rows.
        height: u8,
    },
    /// A line in the moves of a Piskvork record is not a move.
    #[error("move {number} ({text}): a record needs a line for each move, like 8,9,0")]
    RecordLine {
        /// Which move, counted from 1.
        number: usize,
        /// The start of what was written, made safe to print.
        text: String,
    },
    /// A record is of a rule that is not played here.
    #[error("the record is of the {rule} rule, and only freestyle, exactly five and Renju are played here")]
    RecordRule {
        /// `Caro` or `Continuous`.
        rule: &'static str,
    },
    /// A game in SGF cannot be read.
    #[error(transparent)]
    Sgf(#[from] SgfError),
    /// A link to PlayOK has only the number of its game.
    #[error(
        "that link only names a game on PlayOK's server; add .txt to its number there, and copy the text"
    )]
    GameOnServer,
    /// The game cannot be written as a record, or put under a rule of Gomoku.
    #[error("SGF and Piskvork records are only for five in a row")]
    NotGomoku,
    /// The game starts from a setup, which a Piskvork record cannot hold.
    #[error("a Piskvork record cannot start from a position that was set up; use SGF")]
    PiskvorkSetup,
    /// Longer than [`Import::MAX_FILE_BYTES`](crate::Import::MAX_FILE_BYTES).
    #[error("it is over 4 MiB")]
    FileTooLong,
    /// A file or a paste has nothing in it.
    #[error("it is empty")]
    Empty,
    /// The text has words, but no game.
    #[error("no game was found in it; write one like 3x3k3:b2,a1 or gomoku:h8,i9")]
    NoGame,
    /// The text has moves, but does not say which board they are on.
    #[error("the moves have no board; put one before them, like gomoku:h8,i9")]
    NoBoard,
    /// The text has more than one game.
    #[error("it holds several games; open one at a time")]
    SeveralGames,
    /// The file is a picture, an archive or the like.
    #[error("it is not text")]
    NotText,
    /// The text is in another program's format.
    #[error("the {format} format is not read yet; give the moves as a list, like gomoku:h8,i9")]
    Format {
        /// Its name, such as `XML`.
        format: &'static str,
    },
}

/// The start of `word`, made safe to quote in an error.
pub(crate) fn excerpt(word: &str) -> String {
    let printable = |c: char| if is_control(c) { char::REPLACEMENT_CHARACTER } else { c };
    word.chars().take(12).map(printable).collect()
}
