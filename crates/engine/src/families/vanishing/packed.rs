//! A position as one small number, seen from the side to move.

use tictactoe_game::{Cell, Position};

/// Three cells make a line exactly when their digits add up to [`LINE_SUM`].
const MAGIC_SQUARE: [[u32; 3]; 3] = [[2, 7, 6], [9, 5, 1], [4, 3, 8]];
const LINE_SUM: u32 = 15;
/// What the oldest of six marks is multiplied by.
const OLDEST: u32 = 100_000;

/// A cell, as its digit in the magic square.
#[derive(Clone, Copy)]
pub(super) struct Digit(u32);

impl From<Cell> for Digit {
    fn from(cell: Cell) -> Self {
        Self(MAGIC_SQUARE[usize::from(cell.row())][usize::from(cell.column())])
    }
}

/// The digits of the last six moves, oldest first. The last is that of the side that has just moved.
#[derive(Clone, Copy)]
pub(super) struct PackedPosition(u32);

impl PackedPosition {
    pub(super) const NONE: Self = Self(0);
    /// Every [index](Self::index) is below this.
    pub(super) const INDICES: usize = 10 * OLDEST as usize;

    pub(super) fn of(position: &Position) -> Self {
        position.marks_by_age().iter().fold(Self::NONE, |marks, &cell| marks.after(cell.into()))
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The empty cells.
    pub(super) fn moves(self) -> impl Iterator<Item = Digit> {
        let taken = (0..6).fold(0, |taken, age| taken | 1 << self.digit(age));
        (1..=9).filter(move |digit| taken >> digit & 1 == 0).map(Digit)
    }

    pub(super) const fn after(self, played: Digit) -> Self {
        Self(self.0 % OLDEST * 10 + played.0)
    }

    /// Every number that it could have come from by one move. Some are not legal positions.
    pub(super) fn predecessors(self) -> impl Iterator<Item = Self> {
        let vanished = (0..=9).filter(move |&digit| digit != self.digit(0));
        vanished.map(move |digit| Self(digit * OLDEST + self.0 / 10))
    }

    /// Whether the side that has just moved has a line.
    pub(super) const fn is_lost(self) -> bool {
        self.digit(4) != 0 && self.digit(0) + self.digit(2) + self.digit(4) == LINE_SUM
    }

    /// The digit played `age` plies before the last move, or 0 if the game is not that long.
    const fn digit(self, age: u32) -> u32 {
        self.0 / 10u32.pow(age) % 10
    }
}
