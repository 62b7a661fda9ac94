//! A player's name, checked once, and the one way in which two names compare.

use std::fmt;
use std::str::FromStr;

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

use crate::unicode::{composed, is_control};

const MAX_CHARS: usize = 30;
/// Unicode counts it as a symbol, but it draws as a space.
const BRAILLE_BLANK: char = '\u{2800}';
/// After this, characters that are otherwise invisible say whose flag it is.
const BLACK_FLAG: char = '\u{1f3f4}';

/// Trimmed, composed (NFC) text of 1 to 30 characters, in any script, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing visible was given.
    #[error("the name is empty; type at least one letter")]
    Empty,
    /// More than 30 characters.
    #[error("the name is too long; use at most 30 characters")]
    TooLong,
    /// It has a character that could move the cursor or reorder the text around it.
    #[error("the name has a control character; leave it out")]
    Control,
    /// The other player has one that [looks like](Name::looks_like) it.
    #[error("that name is already taken; choose a different one")]
    Taken,
}

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ only in case, in their spaces or in characters that cannot be seen.
    ///
    /// ```
    /// use tictactoe_game::Name;
    ///
    /// let ann: Name = "Ann Lee".parse()?;
    /// assert!(ann.looks_like(&"ANN\u{a0} lee".parse()?));
    /// assert!(!ann.looks_like(&"Annlee".parse()?));
    /// # Ok::<(), tictactoe_game::NameError>(())
    /// ```
    pub fn looks_like(&self, other: &Self) -> bool {
        look_alike(&self.0, &other.0)
    }

    /// A name exactly as it was saved. Version 1 saves hold some that would now be composed or refused.
    pub(crate) fn from_save(text: String) -> Option<Self> {
        let is_valid = (1..=MAX_CHARS).contains(&text.chars().count()) && !text.chars().any(is_control);
        is_valid.then_some(Self(text))
    }
}

pub(crate) fn look_alike(a: &str, b: &str) -> bool {
    appearance(a) == appearance(b)
}

/// The words of `text`, with nothing left that a reader would not notice.
fn appearance(text: &str) -> Vec<String> {
    let has_flag = text.contains(BLACK_FLAG);
    let is_seen = |&c: &char| !is_invisible(c) || (has_flag && matches!(c, '\u{e0020}'..='\u{e007f}'));
    let seen: String = fold_case(text).chars().filter(is_seen).collect();
    composed(&seen).split(is_space).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Lower case, with fixes for three common letters that do not survive a round trip through upper case.
pub(crate) fn fold_case(text: &str) -> String {
    let mut folded = String::new();
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            'ß' => folded.push_str("ss"),
            'ς' => folded.push('σ'),
            'ı' => folded.push('i'),
            _ => folded.push(letter),
        }
    }
    folded
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == BRAILLE_BLANK
}

/// Joiners, direction hints, selectors and fillers: fine within a name, but not a name alone.
fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// What pasting leaves around a name. Other invisible characters may belong to its first or last letter.
fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text: String = composed(text.trim_matches(is_padding)).into_owned();
        if text.chars().count() > MAX_CHARS {
            Err(NameError::TooLong)
        } else if text.chars().any(is_control) {
            Err(NameError::Control)
        } else if appearance(&text).is_empty() {
            Err(NameError::Empty)
        } else {
            Ok(Self(text))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
