//! Finding the one game in a file or a paste, or saying why there is none.

mod formats;
mod search;

use self::formats::{is_binary, unread_format};
use self::search::{find_game, is_comment, is_title};
use crate::notation::piskvork;
use crate::notation::tokens::is_blank;
use crate::{Link, MAX_TEXT_BYTES, Mark, NotationError, Rules, normalize_input};

/// A game from a file or a paste, which may have a title above it or a chat's words around its link.
///
/// ```
/// use tictactoe_game::Import;
///
/// let import = Import::read("Club final\n1. h8 i9 2. h9 1-0", Some("gomoku".parse()?))?;
/// assert_eq!(import.link.to_string(), "15x15k5:h8,i9,h9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The game.
    pub link: Link,
    /// Why a record's last move is not in the game. A Gomocup record keeps the illegal move that lost a game.
    pub left_out: Option<NotationError>,
}

impl Import {
    /// How much of a file to read. It is more than a game may be, so that a long file gets a specific error.
    pub const MAX_FILE_BYTES: usize = 4 * MAX_TEXT_BYTES;

    /// Reads `text`, in which moves with no board are on `board`.
    ///
    /// # Errors
    /// If the text does not hold exactly one game that can be played here.
    pub fn read(text: &str, board: Option<Rules>) -> Result<Self, NotationError> {
        let start = normalize_input(&text[..text.floor_char_boundary(Self::MAX_FILE_BYTES)]);
        let start = start.trim_matches(is_blank);
        if is_binary(start) {
            return Err(NotationError::NotText);
        }
        if let Some(format) = unread_format(start) {
            return Err(NotationError::Format { format });
        }
        if let Some(record) = piskvork::find(start)? {
            let (game, left_out) = piskvork::read(record)?;
            return Ok(Self { link: Link::new(game, Mark::X), left_out });
        }
        let game = find_game(start, board);
        if text.len() > MAX_TEXT_BYTES && game != Err(NotationError::SeveralGames) {
            return Err(NotationError::TooLong);
        }
        Ok(Self { link: game?.parse()?, left_out: None })
    }

    /// Whether a line begins with `#`, and is not a link's fragment.
    pub fn is_comment(line: &str) -> bool {
        is_comment(&normalize_input(line))
    }

    /// Whether a line is words with no game or moves in them.
    pub fn is_title(line: &str) -> bool {
        is_title(&normalize_input(line))
    }

    /// Whether a line is the first of a Piskvork record, which runs on over the lines below it.
    pub fn begins_record(line: &str) -> bool {
        piskvork::is_header(line)
    }
}
