//! How likely a side is to win.

use std::ops::Not;

use crate::Value;
use crate::score::{Score, expected_points};

/// The share of the points that the side to move can expect, where a tie is worth half a win.
///
/// Only a proved result is exactly 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Chance(u16);

impl Chance {
    const PARTS: u16 = 1000;

    /// From 0 to 1, in steps of a thousandth.
    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PARTS)
    }

    /// To the nearest percent, but 0 or 100 only for a proved result.
    pub const fn percent(self) -> u8 {
        match (self.0, (self.0 + 5) / 10) {
            (1.., 0) => 1,
            (..Self::PARTS, 100) => 99,
            (_, percent) => percent as u8,
        }
    }

    pub(crate) const fn from_percent(percent: u16) -> Self {
        Self(percent * (Self::PARTS / 100))
    }

    /// How far it is above `other`, or 0 if it is not.
    pub(crate) const fn above(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub(crate) const fn proved(value: Value) -> Option<Self> {
        match value {
            Value::Win { .. } => Some(Self(Self::PARTS)),
            Value::Draw => Some(Self(Self::PARTS / 2)),
            Value::Loss { .. } => Some(Self(0)),
            Value::Unknown => None,
        }
    }

    pub(crate) fn estimated(score: Score) -> Self {
        Self(((expected_points(score) * f32::from(Self::PARTS)).round() as u16).clamp(1, Self::PARTS - 1))
    }
}

/// The other side's chance.
impl Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        Self(Self::PARTS).above(self)
    }
}
