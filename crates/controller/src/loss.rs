//! What a change wipes.
//!
//! It is found by comparing the series before and after, so a new kind of change is undoable without
//! having to say so.

use tictactoe_game::{PerSeat, Seat, Series};

use crate::{BoardChoice, PlayerName};

/// The dearest thing that a change wiped. Undo brings back the lesser ones with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A name that somebody gave.
    Players,
    /// Rounds that were counted.
    Score,
    /// A person's moves, or a board that takes more than one choice to set up.
    Board,
}

impl Loss {
    pub(crate) fn between(before: &Series, after: &Series) -> Option<Self> {
        let (were, are) = (people(before), people(after));
        let has_left = |seat: Seat| matches!(were[seat], PlayerName::Given(_)) && were[seat] != are[seat];
        if has_left(Seat::Left) || has_left(Seat::Right) {
            return Some(Self::Players);
        }
        if rounds_counted(before) > rounds_counted(after) {
            return Some(Self::Score);
        }
        let rules = before.settings().rules;
        let lost_moves = (before.can_undo() || before.can_redo()) && before.game() != after.game();
        let lost_size = BoardChoice::of(rules) == BoardChoice::Custom && rules != after.settings().rules;
        let lost_misere = rules.is_misere() && !after.settings().rules.is_misere();
        (lost_moves || lost_size || lost_misere).then_some(Self::Board)
    }
}

fn rounds_counted(series: &Series) -> u64 {
    series.round() - u64::from(series.outcome().is_none())
}

/// The two people's names, including one that waits behind the computer.
pub(crate) fn people(series: &Series) -> PerSeat<PlayerName> {
    PlayerName::with_opponent(series, None)
}
