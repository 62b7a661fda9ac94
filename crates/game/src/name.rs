//! A player's name, checked once.

use std::fmt;
use std::str::FromStr;

const MAX_CHARS: usize = 30;

/// Trimmed text of 1 to 30 characters, in any script, with no control characters.
///
/// This crate carries no normalisation tables: compose typed text (NFC) first, so that accented
/// names compare equal however they were keyed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing visible was given.
    #[error("the name is empty; type at least one letter")]
    Empty,
    /// More than 30 characters.
    #[error("the name is too long; use at most 30 characters")]
    TooLong,
    /// It could move the cursor or reorder the text around it.
    #[error("the name has a control character; leave it out")]
    Control,
    /// The other player has it, ignoring case.
    #[error("that name is already taken; choose a different one")]
    Taken,
}

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub(crate) fn same_ignoring_case(a: &str, b: &str) -> bool {
    fold_case(a) == fold_case(b)
}

/// Lower case, mended for the three everyday letters whose capitals do not lead back to them.
fn fold_case(text: &str) -> String {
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

/// Control characters proper, line separators, and the codes that override text direction.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Joiners, direction hints, selectors and fillers: fine within a name, but not a name alone.
fn is_invisible(c: char) -> bool {
    is_space(c) || matches!(c, '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim_matches(is_space);
        if text.chars().nth(MAX_CHARS).is_some() {
            Err(NameError::TooLong)
        } else if text.chars().all(is_invisible) {
            Err(NameError::Empty)
        } else if text.chars().any(is_control) {
            Err(NameError::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
