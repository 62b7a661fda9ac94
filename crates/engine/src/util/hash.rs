//! Hashing positions.

use super::square::Square;

/// What a mark adds to a position's hash.
pub(crate) const fn zobrist_key(side: usize, square: Square) -> u64 {
    mix64(square as u64 * 2 + side as u64 + 1)
}

/// Spreads every bit of `key` over the whole word, one to one.
pub(crate) const fn mix64(key: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = key.wrapping_mul(ODD);
    (once ^ (once >> 32)).wrapping_mul(ODD)
}
