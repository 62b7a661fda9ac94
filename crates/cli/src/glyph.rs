//! The character that stands for a player on the terminal's board.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One visible character as a reader sees it, which cannot be mistaken for part of the board.
#[derive(Clone, Debug)]
pub(crate) struct Glyph(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GlyphError {
    #[error("a mark is one visible character")]
    NotOneCharacter,
    #[error("digits, | and - draw the board; choose another mark")]
    Reserved,
}

impl Glyph {
    pub(crate) fn letter(letter: char) -> Self {
        Self(letter.into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The same, ignoring case, composition, and whether an emoji is drawn in colour.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let folded = |glyph: &Self| -> String {
            glyph
                .0
                .to_lowercase()
                .to_uppercase()
                .nfd()
                .filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}'))
                .collect()
        };
        folded(self) == folded(other)
    }
}

impl FromStr for Glyph {
    type Err = GlyphError;

    fn from_str(text: &str) -> Result<Self, GlyphError> {
        let is_visible =
            |c: char| c.width().is_some_and(|width| width > 0) && !c.is_whitespace() && c != '\u{2800}';
        match text.chars().next() {
            Some(base) if is_visible(base) && text.width() > 0 && text.graphemes(true).count() == 1 => {
                // Numerals that are also letters, such as the Japanese nought 〇, make good marks.
                let is_reserved = (base.is_numeric() && !base.is_alphabetic()) || matches!(base, '|' | '-');
                if is_reserved { Err(GlyphError::Reserved) } else { Ok(Self(text.nfc().collect())) }
            }
            _ => Err(GlyphError::NotOneCharacter),
        }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
