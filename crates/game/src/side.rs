//! The three ways to tell two players apart: order of play, seat and mark.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// A player by order of play. The rules know nothing else about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first, unless a [`Setup`](crate::Setup) says otherwise. Records call it Black.
    First,
    /// Moves second.
    Second,
}

impl Side {
    /// The side that moves after `plies` single moves from the empty board. For any game, see
    /// [`Game::side_after`](crate::Game::side_after).
    pub const fn after(plies: usize) -> Self {
        if plies.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// Its mark, in a game in which the first side has `first`.
    pub fn mark(self, first: Mark) -> Mark {
        if self == Self::First { first } else { !first }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A player by place at the table, which lasts from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Player 1.
    Left,
    /// Player 2, or the computer.
    Right,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What a player draws. Either mark may move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A nought.
    O,
}

impl Not for Mark {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for each seat, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSeat<T>([T; 2]);

impl<T> PerSeat<T> {
    /// Pairs the left seat's value with the right seat's.
    pub const fn new(left: T, right: T) -> Self {
        Self([left, right])
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
