//! A game as `RULES:MOVES`.

use std::fmt;
use std::str::FromStr;

use super::error::NotationError;
use super::link::Link;
use crate::{Cell, Game};

/// Reads anything that a [`Link`] does.
impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.parse().map(|link: Link| link.game().clone())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.setup(), Cell::list(self.moves()))
    }
}
