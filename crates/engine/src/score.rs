//! The unit in which the search and the networks measure an advantage. A score is never a proof.

/// How far a side is ahead: the log-odds of its share of the points, times [`SCORE_SCALE`].
pub(crate) type Score = i32;

/// The lead at which a side expects e times the other's points.
pub(crate) const SCORE_SCALE: Score = 200;
/// A greater lead than this comes from a line of play that ends the game.
pub(crate) const MAX_EVAL: Score = 20 * SCORE_SCALE;

/// The share of the points, from 0 to 1. The standard library's `exp` differs between platforms.
pub(crate) fn expected_points(score: Score) -> f32 {
    1.0 / (1.0 + libm::expf(-score as f32 / SCORE_SCALE as f32))
}
