//! What a notebook wants to know next.

use tictactoe_game::{Cell, Game};

use crate::budget::Meter;
use crate::{Budget, Engine, Report, Value};

/// How hard a position has been looked at. The front end decides how long each takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum Effort {
    /// Enough to show something at once, or to go through a whole game.
    Glance,
    /// Enough to call a move a mistake.
    Look,
    /// All that a position gets.
    Full,
}

/// A request for a report on a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Question {
    pub(super) game: Game,
    pub(super) effort: Effort,
    /// What is proved already, so that no answer knows less than the one before.
    pub(super) known: Vec<(Cell, Value)>,
}

impl Question {
    /// The moves that lead to the position.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How much work the answer deserves.
    pub const fn effort(&self) -> Effort {
        self.effort
    }

    /// Asking one engine again goes on where it stopped.
    pub fn ask(&self, engine: &mut Engine, budget: Budget<'_>) -> Option<Report> {
        engine.answer(self, &mut Meter::start(budget))
    }

    pub(crate) fn known(&self) -> &[(Cell, Value)] {
        &self.known
    }
}
