//! The unit in which the search and the networks measure an advantage. A score is never a proof.

/// How far a side is ahead: the log-odds of its share of the points, times [`SCORE_SCALE`].
pub(crate) type Score = i32;

/// The score at which a side expects e times the other's points.
pub(crate) const SCORE_SCALE: Score = 200;
/// The limit of a network's evaluation. A score beyond it means that the search found a forced end of the
/// game.
pub(crate) const MAX_EVAL: Score = 20 * SCORE_SCALE;

/// The expected share of the points, from 0 to 1. It uses `libm`, as the standard `exp` differs between
/// platforms.
pub(crate) fn expected_points(score: Score) -> f32 {
    1.0 / (1.0 + libm::expf(-score as f32 / SCORE_SCALE as f32))
}
