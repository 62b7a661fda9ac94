//! The kind of puzzle that each day of the week has.

use std::ops::RangeInclusive;

use tictactoe_daily::Day;
use tictactoe_game::Rules;

pub(crate) struct Recipe {
    pub(crate) rules: Rules,
    pub(crate) wins_in: u8,
    /// The levels that play the games. Better ones would never allow so short a win on so small a board.
    pub(crate) levels: RangeInclusive<u8>,
    /// How far into its game a puzzle may be. A crowded board is hard to read on a phone.
    pub(crate) plies: RangeInclusive<usize>,
    /// Whether the move that Normal would play may be a solution.
    pub(crate) may_be_obvious: bool,
    /// Whether the first move may threaten to win at once. One that does not is far harder to find.
    pub(crate) may_force: bool,
}

impl Recipe {
    pub(crate) fn of(day: Day) -> Self {
        let four_in_a_row = |side| Rules::new(side, side, 4).unwrap_or(Rules::CLASSIC);
        let (rules, wins_in, levels, plies) = match day.weekday() {
            0 => (four_in_a_row(4), 2, 2..=4, 8..=10),
            // Vanishing has no win in 3 that Normal is sure to miss, so it can come no later in the week.
            1 => (Rules::VANISHING, 3, 2..=5, 6..=20),
            2 => (four_in_a_row(5), 3, 3..=5, 6..=14),
            3 => (Rules::GOMOKU, 3, 4..=6, 10..=24),
            4 => (Rules::GOMOKU, 4, 5..=7, 12..=30),
            5 => (Rules::ULTIMATE, 4, 5..=7, 30..=52),
            _ => (Rules::GOMOKU, 5, 6..=7, 14..=36),
        };
        Self {
            rules,
            wins_in,
            levels,
            plies,
            may_be_obvious: day.weekday() < 2,
            may_force: day.weekday() < 6,
        }
    }
}
