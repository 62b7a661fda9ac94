//! Cells of a big board as bytes, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use tictactoe_game::{Cell, Rules};

use crate::table::scramble;

/// A cell as 16 × row + column, so that it can index an array of 256 without a check.
pub(crate) type Spot = u8;

pub(crate) const fn spot(cell: Cell) -> Spot {
    cell.row() * 16 + cell.column()
}

pub(crate) fn cell(rules: Rules, spot: Spot) -> Option<Cell> {
    rules.cell((spot % 16).into(), (spot / 16).into())
}

/// What a mark adds to a position's hash.
pub(crate) const fn mark_key(side: usize, spot: Spot) -> u64 {
    scramble(spot as u64 * 2 + side as u64 + 1)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub(crate) const ALL: Self = Self([u64::MAX; 4]);

    pub(crate) fn toggle(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] ^= 1 << (spot % 64);
    }

    pub(crate) fn insert(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] |= 1 << (spot % 64);
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub(crate) fn contains(self, spot: Spot) -> bool {
        self.0[usize::from(spot / 64)] >> (spot % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Spot> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some((word * 64 + bit) as Spot)
        })
    }

    pub(crate) fn first(self) -> Option<Spot> {
        if self.is_empty() { None } else { self.iter().next() }
    }

    pub(crate) fn has_several(self) -> bool {
        self.iter().nth(1).is_some()
    }
}

impl FromIterator<Spot> for CellSet {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
