//! Squares, which are the searches' compact form of a cell, and bitboards of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use tictactoe_game::{Cell, Rules};

/// A cell as [`STRIDE`] × row + column, whatever the size of its board.
pub(crate) type Square = u16;

pub(crate) const STRIDE: Square = Rules::MAX_SIDE as Square;
/// The length of an array that has an entry for every square.
pub(crate) const SQUARES: usize = STRIDE as usize * STRIDE as usize;
/// How many bits a square takes when it is packed with something else.
pub(crate) const SQUARE_BITS: u32 = SQUARES.next_power_of_two().ilog2();
const WORDS: usize = SQUARES.div_ceil(64);

pub(crate) const fn square(cell: Cell) -> Square {
    cell.row() as Square * STRIDE + cell.column() as Square
}

pub(crate) fn cell(rules: Rules, square: Square) -> Option<Cell> {
    rules.cell((square % STRIDE).into(), (square / STRIDE).into())
}

/// A square and its rank as one number, which sorts by the rank first.
pub(crate) const fn with_rank(square: Square, rank: i32) -> i32 {
    rank << SQUARE_BITS | square as i32
}

/// The inverse of [`with_rank`].
pub(crate) const fn square_and_rank(packed: i32) -> (Square, i32) {
    ((packed & ((1 << SQUARE_BITS) - 1)) as Square, packed >> SQUARE_BITS)
}

/// A bitboard of every square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct SquareSet([u64; WORDS]);

impl SquareSet {
    pub(crate) const ALL: Self = Self([u64::MAX; WORDS]);

    pub(crate) fn toggle(&mut self, square: Square) {
        self.0[usize::from(square / 64)] ^= 1 << (square % 64);
    }

    /// It has no branch, for conditions that cannot be predicted.
    pub(crate) fn toggle_if(&mut self, condition: bool, square: Square) {
        self.0[usize::from(square / 64)] ^= u64::from(condition) << (square % 64);
    }

    pub(crate) fn insert(&mut self, square: Square) {
        self.0[usize::from(square / 64)] |= 1 << (square % 64);
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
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

    /// These squares and at least the eight around each. On the widest board it also runs over to the far edge.
    pub(crate) fn with_neighbours(self) -> Self {
        let spread = |Self(words): Self, by: u32| {
            Self(std::array::from_fn(|word| {
                let below = word.checked_sub(1).map_or(0, |word| words[word] >> (64 - by));
                let above = words.get(word + 1).map_or(0, |word| word << (64 - by));
                words[word] | words[word] << by | words[word] >> by | below | above
            }))
        };
        spread(spread(self, 1), STRIDE.into())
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
