//! Which searches suit a rule set. Nothing else in this crate asks for its variant.

use tictactoe_game::{Rules, Variant};

use crate::Value;

/// A family of games that share their searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One grid, on which marks stay until a line is made.
    Flat(Line),
    Ultimate,
}

/// What making a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Wins,
    Loses,
}

impl Line {
    /// The value of a move that makes one.
    pub(crate) const fn value(self) -> Value {
        match self {
            Self::Wins => Value::Win { plies: 1 },
            Self::Loses => Value::Loss { plies: 1 },
        }
    }
}

impl Kind {
    /// `None` for a variant from a later game crate, of which the engine then claims nothing.
    // `Variant` is non-exhaustive, so it takes this lint to make a new one an error here.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) const fn of(rules: Rules) -> Option<Self> {
        match rules.variant() {
            Variant::Standard => Some(Self::Flat(Line::Wins)),
            Variant::Misere => Some(Self::Flat(Line::Loses)),
            Variant::Ultimate => Some(Self::Ultimate),
            _ => None,
        }
    }

    /// Whether every position is quick to solve exactly.
    pub(crate) const fn is_solved(self, rules: Rules) -> bool {
        match self {
            Self::Flat(Line::Wins) => rules.cell_count() <= 25,
            Self::Flat(Line::Loses) => rules.cell_count() <= 16,
            Self::Ultimate => false,
        }
    }
}
