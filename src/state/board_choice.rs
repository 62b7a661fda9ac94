//! The boards on offer by name.

use tictactoe_game::Rules;

/// Each label with its notation. Any other board is custom.
pub(crate) const PRESETS: [(&str, &str); 5] = [
    ("Classic 3×3", "3x3k3"),
    ("4×4", "4x4k4"),
    ("5×5", "5x5k4"),
    ("Gomoku 15×15", "15x15k5"),
    ("Ultimate", "ultimate"),
];
pub(crate) const CUSTOM: &str = "custom";

/// The preset's notation, or [`CUSTOM`]. Misère makes no difference.
pub(crate) fn choice_of(rules: Rules) -> &'static str {
    let plain = rules.with_misere(false);
    PRESETS.iter().map(|&(_, notation)| notation).find(|notation| notation.parse() == plain).unwrap_or(CUSTOM)
}

/// `rules` as misère, if that is wanted and applies to them.
pub(crate) fn misere_if_possible(rules: Rules, misere: bool) -> Rules {
    rules.with_misere(misere).unwrap_or(rules)
}
