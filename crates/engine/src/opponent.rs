//! The computer's three levels.

use fastrand::Rng;
use tictactoe_game::{Cell, Level, Position};

use crate::analysis::{Goal, is_solved};
use crate::budget::Meter;
use crate::{Analysis, Budget, Value, exact, flat, random, ultimate};

/// The move that the computer plays, unless the game is over. `seed` picks among equal moves.
pub fn choose_move(position: &Position, level: Level, seed: u64, budget: Budget<'_>) -> Option<Cell> {
    match level {
        Level::Hard => best_move(position, seed, budget).map(|(cell, _)| cell),
        _ => quick_move(position, level, seed),
    }
}

/// [`choose_move`] for the levels that do not search, and `None` for Hard. A program that calls
/// only this links none of the searches.
pub fn quick_move(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    let mut rng = Rng::with_seed(seed);
    let equals = match (position.rules().is_ultimate(), level) {
        (true, Level::Easy) => ultimate::easy_moves(position),
        (true, Level::Normal) => ultimate::normal_moves(position),
        (false, Level::Easy) => flat::easy_moves(position, &mut rng),
        (false, Level::Normal) => flat::normal_moves(position),
        _ => return None,
    };
    random::pick(&equals, &mut rng)
}

/// Proves what it can, then spends the rest of the budget choosing among the best of that.
pub(crate) fn best_move(position: &Position, seed: u64, budget: Budget<'_>) -> Option<(Cell, Value)> {
    let mut meter = Meter::start(budget);
    // Ultimate's tree search finds forced wins by itself, so it gets most of the time.
    let for_proofs = if position.rules().is_ultimate() { 15 } else { 60 };
    let analysis = meter.share(for_proofs, |meter| Analysis::prove(position, Goal::BestMove, meter));
    let cell = prefer(position, &analysis, seed, &mut meter)?;
    Some((cell, analysis.value_of(cell)?))
}

/// The most promising of the moves that the proofs cannot tell apart.
pub(crate) fn prefer(
    position: &Position,
    analysis: &Analysis,
    seed: u64,
    meter: &mut Meter<'_>,
) -> Option<Cell> {
    let mut rng = Rng::with_seed(seed);
    let equals = analysis.best_moves();
    if equals.len() <= 1 {
        equals.first().copied()
    } else if is_solved(position.rules()) {
        random::pick(&exact::best_traps(position, &equals), &mut rng)
    } else if analysis.value()?.is_win() {
        random::pick(&equals, &mut rng)
    } else if position.rules().is_ultimate() {
        ultimate::most_promising(position, &equals, &mut rng, meter)
    } else {
        flat::most_promising(position, &equals, &mut rng, meter)
    }
}
