//! A weights file: little-endian 16-bit numbers, layer after layer, with no header.
//!
//! A tab left open across an update may be given the next release's file, and checks only its size. So a file whose
//! numbers change their meaning needs a new size or a new name.

use std::array::from_fn;

/// A vector has this many channels for the side that a feature belongs to, and then as many for the other side. So
/// both sides share one row of weights for each feature.
pub(crate) const CHANNELS_PER_SIDE: usize = 8;
pub(crate) const LANES: usize = 2 * CHANNELS_PER_SIDE;

/// The numbers that are left of a file. Past its end they are zero.
#[derive(Clone, Copy)]
pub(crate) struct WeightsReader<'a>(&'a [[u8; 2]]);

impl<'a> WeightsReader<'a> {
    pub(crate) const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    pub(crate) fn at(self, index: usize) -> i16 {
        self.0.get(index).map_or(0, |&pair| i16::from_le_bytes(pair))
    }

    /// Splits off the next `count` numbers.
    pub(crate) fn take(&mut self, count: usize) -> Self {
        let (taken, rest) = self.0.split_at(count.min(self.0.len()));
        self.0 = rest;
        Self(taken)
    }

    /// The next vector of a row whose feature belongs to `side`, with the first side's channels first.
    pub(crate) fn vector(&mut self, side: usize) -> [i16; LANES] {
        let vector = self.take(LANES);
        from_fn(|lane| vector.at(lane ^ (side * CHANNELS_PER_SIDE)))
    }
}
