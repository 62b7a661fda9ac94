//! Cells of a big board as bytes, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use tictactoe_game::Cell;

use crate::bits::bits;

/// A cell as 16 × row + column, so that it can index an array of 256 without a check.
pub(super) type Spot = u8;

pub(super) const fn spot(cell: Cell) -> Spot {
    cell.row() * 16 + cell.column()
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellSet([u64; 4]);

impl CellSet {
    pub(super) const ALL: Self = Self([u64::MAX; 4]);

    pub(super) fn toggle(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] ^= 1 << (spot % 64);
    }

    pub(super) fn contains(self, spot: Spot) -> bool {
        self.0[usize::from(spot / 64)] >> (spot % 64) & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Spot> {
        (0..4).flat_map(move |word| bits(self.0[word]).map(move |bit| (word * 64 + bit) as Spot))
    }

    pub(super) fn first(self) -> Option<Spot> {
        self.iter().next()
    }

    pub(super) fn has_several(self) -> bool {
        self.iter().nth(1).is_some()
    }
}

impl FromIterator<Spot> for CellSet {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.0[usize::from(spot / 64)] |= 1 << (spot % 64));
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

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
