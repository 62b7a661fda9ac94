//! What a change to a series discards.
//!
//! It is found by comparing the series before and after, so a new kind of change is undoable without
//! having to say so.

use tictactoe_game::{Seat, Series};

use crate::common::board_choice::BoardChoice;
use crate::common::player_name::PlayerName;

/// What a change discarded. If that was several of these, it is the first; Undo brings back all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discarded {
    /// A name that somebody gave.
    Players,
    /// Rounds that were counted.
    Score,
    /// A person's moves, or a board that takes more than one choice to set up.
    Board,
}

impl Discarded {
    pub(crate) fn between(before: &Series, after: &Series) -> Option<Self> {
        let (were, are) = (PlayerName::of_people(before), PlayerName::of_people(after));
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
