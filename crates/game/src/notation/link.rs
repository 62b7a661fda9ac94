//! The part of a shared address that follows `#`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::error::{MAX_TEXT_BYTES, NotationError};
use super::move_list::replay;
use super::tokens::{is_blank, is_separator};
use crate::import::piskvork;
use crate::{Game, GameRecord, Import, Mark, normalize_input};

/// A game and the mark that began it. It holds no names.
///
/// ```
/// use tictactoe_game::Link;
///
/// let link: Link = "https://example.org/#3X3%3A5%2C1&first=O".parse()?;
/// assert_eq!(link.to_string(), "3x3k3:b2,a1&first=o");
/// # Ok::<(), tictactoe_game::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    game: Game,
    first: Mark,
}

impl Link {
    /// A link to `game`, which `first` began.
    pub const fn new(game: Game, first: Mark) -> Self {
        Self { game, first }
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The mark that moved first.
    pub const fn first(&self) -> Mark {
        self.first
    }
}

impl FromStr for Link {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if piskvork::is_header(text.trim_start_matches(is_blank)) {
            // Only an `Import` can say that a move was left out.
            let Import { link, left_out, .. } = text.parse::<GameRecord>()?.open()?;
            return left_out.map_or(Ok(link), Err);
        }
        let text = extract_fragment(text)?;
        // Some apps add their query after the fragment, as if there were none.
        let text = match text.split_once('?') {
            Some((link, query))
                if query.split(['&', ',']).next().is_some_and(|first| first.contains('=')) =>
            {
                format!("{link}&{query}")
            }
            _ => text,
        };
        let mut parts = text.split('&');
        let game = replay(parts.next().unwrap_or_default())?;
        let mut first = Mark::X;
        // Other options are skipped: messaging apps append their own, and later releases may.
        for option in parts {
            first = match option.trim_matches(is_separator).to_ascii_lowercase().strip_prefix("first=") {
                Some("x") => Mark::X,
                Some("o") => Mark::O,
                Some(_) => return Err(NotationError::FirstMark),
                None => first,
            };
        }
        Ok(Self { game, first })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let option = if self.first == Mark::O { "&first=o" } else { "" };
        write!(f, "{}{option}", self.game)
    }
}

/// Strips what sharing adds to a game: the address around it, percent-encoding, a byte-order mark,
/// full-width characters and trailing punctuation.
fn extract_fragment(text: &str) -> Result<String, NotationError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let decoded = normalize_input(&decoded);
    let fragment = decoded.rsplit('#').next().unwrap_or_default();
    let trimmed = fragment.trim_start_matches(is_blank);
    Ok(trimmed.trim_end_matches(is_trailing_junk).to_owned())
}

/// Anything but a letter or a digit can go. Characters that suggest damage stay, so that they are reported.
fn is_trailing_junk(c: char) -> bool {
    let shows_damage = matches!(c, '=' | '%' | char::REPLACEMENT_CHARACTER) || c.is_control();
    c.is_whitespace() || !(c.is_alphanumeric() || shows_damage)
}
