//! Rules as text, such as `4x4k4-misere`.

use std::fmt;
use std::str::FromStr;

use super::tokens::parse_length;
use crate::variants::Spelling;
use crate::{Rules, RulesError, Variant, normalize_input};

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = normalize_input(text).to_ascii_lowercase();
        let mut words = text.split('-').map(str::trim);
        let board = match words.next().unwrap_or_default() {
            "classic" => Self::CLASSIC,
            "gomoku" => Self::GOMOKU,
            "renju" => Self::RENJU,
            "ultimate" => Self::ULTIMATE,
            "vanishing" => Self::VANISHING,
            size => read_size(size)?,
        };
        words.try_fold(board, |rules, suffix| rules.with_variant(read_suffix(suffix)?))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height, in_a_row) = (self.width(), self.height(), self.in_a_row());
        match self.variant().spec().spelling {
            Spelling::Size => write!(f, "{width}x{height}k{in_a_row}"),
            Spelling::Suffix { word, .. } => write!(f, "{width}x{height}k{in_a_row}-{word}"),
            Spelling::Name(name) => f.write_str(name),
        }
    }
}

fn read_suffix(text: &str) -> Result<Variant, RulesError> {
    let is_named = |variant: &Variant| match variant.spec().spelling {
        Spelling::Suffix { word, also_read } => text == word || also_read.contains(&text),
        Spelling::Size | Spelling::Name(_) => false,
    };
    Variant::ALL.iter().copied().find(is_named).ok_or(RulesError::Unreadable)
}

/// Reads `WxH` or `WxHkK`, in lower case.
fn read_size(text: &str) -> Result<Rules, RulesError> {
    let number = |digits: &str| parse_length(digits).ok_or(RulesError::Unreadable);
    let (width, rest) = text.split_once(['x', '×']).ok_or(RulesError::Unreadable)?;
    let (height, in_a_row) = rest.split_once('k').map_or((rest, None), |(h, k)| (h, Some(k)));
    let (width, height) = (number(width)?, number(height)?);
    let usual = match width.min(height) {
        ..=3 => 3,
        4..=6 => 4,
        _ => 5,
    };
    Rules::new(width, height, in_a_row.map_or(Ok(usual), number)?)
}
