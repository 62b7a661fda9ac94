//! The character that stands for a player on the terminal's board.

use std::fmt;
use std::str::FromStr;

use tictactoe_game::Name;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One visible character as a reader sees it, which cannot be mistaken for part of the board.
/// It is checked and compared as a name is.
#[derive(Clone, Debug)]
pub(crate) struct Glyph(Name);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GlyphError {
    #[error("a mark is one visible character")]
    NotOneCharacter,
    #[error("digits, | and - draw the board; choose another mark")]
    Reserved,
}

impl Glyph {
    pub(crate) fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.0.looks_like(&other.0)
    }
}

impl FromStr for Glyph {
    type Err = GlyphError;

    fn from_str(text: &str) -> Result<Self, GlyphError> {
        let name: Name = text.parse().map_err(|_| GlyphError::NotOneCharacter)?;
        let (text, is_visible) = (name.as_str(), |c: char| c.width().is_some_and(|width| width > 0));
        match text.chars().next() {
            Some(base) if is_visible(base) && text.width() > 0 && text.graphemes(true).count() == 1 => {
                // Numerals that are also letters, such as the Japanese nought 〇, make good marks.
                let is_reserved = (base.is_numeric() && !base.is_alphabetic()) || matches!(base, '|' | '-');
                if is_reserved { Err(GlyphError::Reserved) } else { Ok(Self(name)) }
            }
            _ => Err(GlyphError::NotOneCharacter),
        }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
