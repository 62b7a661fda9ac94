//! What a change wipes.
//!
//! It is found by comparing the series before and after, so a new kind of change is undoable without
//! having to say so.

use tictactoe_game::{Seat, Series};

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
        let mut seats = people(before).into_iter().zip(people(after));
        if seats.any(|(was, is)| matches!(was, PlayerName::Given(_)) && was != is) {
            return Some(Self::Players);
        }
        if before.round() > after.round() {
            return Some(Self::Score);
        }
        let rules = before.settings().rules;
        let lost_moves = (before.can_undo() || before.can_redo()) && before.game() != after.game();
        let lost_size = BoardChoice::of(rules) == BoardChoice::Custom && rules != after.settings().rules;
        let lost_misere = rules.is_misere() && !after.settings().rules.is_misere();
        (lost_moves || lost_size || lost_misere).then_some(Self::Board)
    }
}

/// The two people's names, including one that waits behind the computer.
pub(crate) fn people(series: &Series) -> [PlayerName; 2] {
    let (mut series, mut settings) = (series.clone(), series.settings());
    settings.computer = None;
    series.configure(settings);
    [Seat::Left, Seat::Right].map(|seat| PlayerName::of(&series, seat))
}
