//! Hashing positions.

use super::square::Square;

/// The Zobrist key of a mark. It is computed, so no table of keys is needed.
pub(crate) const fn zobrist_key(side: usize, square: Square) -> u64 {
    mix64(square as u64 * 2 + side as u64 + 1)
}

/// A bijective mixer, which spreads every bit of `key` over the whole word.
pub(crate) const fn mix64(key: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = key.wrapping_mul(ODD);
    (once ^ (once >> 32)).wrapping_mul(ODD)
}
