//! Turns a game's record into training samples, with a value and a policy target for each position.

use fastrand::Rng;
use tictactoe_engine::training::{NetworkInput, SCORE_SCALE, Score, inputs};
use tictactoe_game::{Cell, Game, Rules, Side, Status};

use crate::math::sigmoid;
use crate::self_play::Record;

/// A move that scores this much below the best gets e times less weight in the policy target.
const POLICY_TEMPERATURE: f32 = 0.15 * SCORE_SCALE as f32;
/// At or below this the search has only losing moves, so its choice teaches the policy nothing.
const HOPELESS_SCORE: Score = -10 * SCORE_SCALE;

pub(crate) struct Sample {
    pub(crate) input: NetworkInput,
    /// The mover's expected share of the points.
    pub(crate) value_target: f32,
    /// Indices into the input's moves, each with an unnormalised weight. It is empty in a hopeless position.
    pub(crate) policy_target: Vec<(usize, f32)>,
}

fn expected_points(score: Score) -> f32 {
    sigmoid(score as f32 / SCORE_SCALE as f32)
}

/// The points that `side` took from a finished game.
fn points(game: &Game, side: Side) -> f32 {
    match game.position().status() {
        Status::Won { winner, .. } => f32::from(*winner == side),
        Status::Drawn | Status::Playing { .. } => 0.5,
    }
}

/// The samples of one game, rotated or reflected at random. The value target is TD(λ): `td_lambda` is how
/// much of it comes from the next position's target, and not from the position's own search.
pub(crate) fn samples(record: &Record, td_lambda: f32, rng: &mut Rng) -> Option<Vec<Sample>> {
    let (rules, played) = (record.game.rules(), record.game.moves());
    // Only a square board can have its rows and columns swapped.
    let symmetries = if rules.width() == rules.height() { Rules::SYMMETRIES } else { Rules::SYMMETRIES / 2 };
    let symmetry = rng.u8(..symmetries);
    let image = |cell: Cell| rules.transformed(cell, symmetry);
    let mut game = Game::new(rules);
    played.iter().try_for_each(|&cell| game.play(image(cell)?).ok())?;

    let mut later_share = points(&game, Side::after(played.len()));
    let mut samples = Vec::new();
    let plies = inputs(&game).into_iter().zip(played).rev();
    for ((input, &played), scores) in plies.zip(record.searches.iter().rev()) {
        let &(_, score) = scores.first()?;
        // The move played may have been exploratory, so the best move's score is corrected only by the error
        // in the played move's.
        let &(_, played_score) = scores.iter().find(|&&(cell, _)| cell == played)?;
        let td_error = 1.0 - later_share - expected_points(played_score);
        let share = (expected_points(score) + td_lambda * td_error).clamp(0.0, 1.0);
        later_share = share;
        if let Some(input) = input {
            let weight = |&(cell, other): &(Cell, Score)| {
                let index = input.moves.iter().position(|&(other, _)| Some(other) == image(cell))?;
                Some((index, libm::expf((other - score).min(0) as f32 / POLICY_TEMPERATURE)))
            };
            let policy_target = scores.iter().filter(|_| score > HOPELESS_SCORE).filter_map(weight).collect();
            samples.push(Sample { input, value_target: share, policy_target });
        }
    }
    Some(samples)
}
