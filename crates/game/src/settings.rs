//! What players choose before they play.

use crate::{Level, Mark, Rules, Seat};

/// The choices that shape a series. Start from [`Settings::default`] and set what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The board.
    pub rules: Rules,
    /// The computer's level, or `None` for two people.
    pub computer: Option<Level>,
    /// The left seat's mark. The right seat has the other.
    pub left_mark: Mark,
    /// The seat that starts every round, or `None` to take turns.
    pub starter: Option<Seat>,
    /// Whether cells show what they lead to.
    pub coach: bool,
    /// Starts each round from a few stones that the engine finds about level, on a board that
    /// [has such openings](Rules::has_even_openings). The number picks the first round's.
    pub even_opening: Option<u16>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            computer: None,
            left_mark: Mark::X,
            starter: None,
            coach: false,
            even_opening: None,
        }
    }
}
