//! What a prover stores about a position.

/// Bounds on how soon a side can force a win, which answer "can it win within `limit`?" for many limits.
#[derive(Clone, Copy)]
pub(crate) struct WinBounds {
    pub(crate) fails_within: u8,
    wins_within: u8,
}

impl Default for WinBounds {
    fn default() -> Self {
        Self { fails_within: 0, wins_within: u8::MAX }
    }
}

impl WinBounds {
    pub(crate) const fn known_result(self, limit: u8) -> Option<bool> {
        if limit <= self.fails_within {
            Some(false)
        } else if limit >= self.wins_within {
            Some(true)
        } else {
            None
        }
    }

    pub(crate) fn record(&mut self, limit: u8, wins: bool) {
        if wins {
            self.wins_within = self.wins_within.min(limit);
        } else {
            self.fails_within = self.fails_within.max(limit);
        }
    }
}
