//! The result that a record states.

use std::fmt;

use crate::{Game, Side, Status};

/// How a record says that its game ended. It prints as SGF writes it, such as `W+R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedResult {
    /// One side won.
    Won {
        /// Black is the first side.
        winner: Side,
        /// How, if the record says so and it was not by a line.
        by: Option<WonBy>,
    },
    /// Nobody won.
    Tied,
}

/// How a game was won off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WonBy {
    /// The other side gave up.
    Resignation,
    /// It ran out of time.
    Time,
    /// It broke a rule, or did not move.
    Forfeit,
}

impl StatedResult {
    /// The side that won, unless it was a tie.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Tied => None,
        }
    }

    /// The result that the moves of `game` show, if it is over.
    pub fn of(game: &Game) -> Option<Self> {
        match *game.position().status() {
            Status::Playing { .. } => None,
            Status::Won { winner, .. } => Some(Self::win_for(winner)),
            Status::Drawn => Some(Self::Tied),
        }
    }

    pub(super) const fn win_for(winner: Side) -> Self {
        Self::Won { winner, by: None }
    }

    /// Reads SGF's form. `Void`, `?` and anything else state no result.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_uppercase();
        let Some((colour, how)) = text.split_once('+') else {
            return matches!(text.as_str(), "0" | "DRAW").then_some(Self::Tied);
        };
        let winner = match colour {
            "B" => Side::First,
            "W" => Side::Second,
            _ => return None,
        };
        let by = match how {
            "R" | "RESIGN" => Some(WonBy::Resignation),
            "T" | "TIME" => Some(WonBy::Time),
            "F" | "FORFEIT" => Some(WonBy::Forfeit),
            _ => None,
        };
        Some(Self::Won { winner, by })
    }
}

impl fmt::Display for StatedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Won { winner, by } = self else { return f.write_str("0") };
        f.write_str(if *winner == Side::First { "B+" } else { "W+" })?;
        f.write_str(match by {
            Some(WonBy::Resignation) => "R",
            Some(WonBy::Time) => "T",
            Some(WonBy::Forfeit) => "F",
            None => "",
        })
    }
}
