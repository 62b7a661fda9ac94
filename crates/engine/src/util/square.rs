//! Squares, which are the searches' one-byte form of a cell, and bitboards of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use tictactoe_game::{Cell, Rules};

/// A cell as 16 × row + column, so that it can index an array of 256 without a check.
pub(crate) type Square = u8;

pub(crate) const fn square(cell: Cell) -> Square {
    cell.row() * 16 + cell.column()
}

pub(crate) fn cell(rules: Rules, square: Square) -> Option<Cell> {
    rules.cell((square % 16).into(), (square / 16).into())
}

/// A bitboard of 256 squares.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct SquareSet([u64; 4]);

impl SquareSet {
    pub(crate) const ALL: Self = Self([u64::MAX; 4]);

    pub(crate) fn toggle(&mut self, square: Square) {
        self.0[usize::from(square / 64)] ^= 1 << (square % 64);
    }

    pub(crate) fn insert(&mut self, square: Square) {
        self.0[usize::from(square / 64)] |= 1 << (square % 64);
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        self.0[usize::from(square / 64)] >> (square % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Square> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some((word * 64 + bit) as Square)
        })
    }

    pub(crate) fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { self.iter().next() }
    }

    pub(crate) fn has_several(self) -> bool {
        self.iter().nth(1).is_some()
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for SquareSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
