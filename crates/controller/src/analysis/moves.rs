//! The move list, and the steps through it.

use tictactoe_game::{Cell, Mark, Series, Side};

use crate::common::GameSession;

/// A position to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveEntry {
    /// How many moves it has.
    pub plies: usize,
    /// The last of them.
    pub played: Option<(Cell, Mark)>,
}

impl MoveEntry {
    pub(super) fn all(series: &Series) -> Vec<Self> {
        let moves = series.game().moves().iter().enumerate();
        let played =
            moves.map(|(index, &cell)| Some((cell, series.mark(series.seat_of(Side::after(index))))));
        [None].into_iter().chain(played).enumerate().map(|(plies, played)| Self { plies, played }).collect()
    }
}

/// A step through the move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the empty board.
    First,
    /// One move earlier.
    Previous,
    /// One move later.
    Next,
    /// To the latest move.
    Last,
}

impl Step {
    /// What `key`, as a browser names it, does in the move list.
    pub fn of_key(key: &str) -> Option<Self> {
        match key {
            "Home" => Some(Self::First),
            "ArrowLeft" | "ArrowUp" => Some(Self::Previous),
            "ArrowRight" | "ArrowDown" => Some(Self::Next),
            "End" => Some(Self::Last),
            _ => None,
        }
    }

    /// The same on the graph, which is a slider, so that up means more.
    pub fn of_slider_key(key: &str) -> Option<Self> {
        match key {
            "ArrowUp" => Some(Self::Next),
            "ArrowDown" => Some(Self::Previous),
            _ => Self::of_key(key),
        }
    }

    /// How many moves would be on show after it.
    pub(super) fn plies_in(self, session: &GameSession) -> usize {
        let shown = session.looking_back().unwrap_or(session.plies());
        match self {
            Self::First => 0,
            Self::Previous => shown.saturating_sub(1),
            Self::Next => session.plies().min(shown + 1),
            Self::Last => session.plies(),
        }
    }
}
