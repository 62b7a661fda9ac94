//! Functions that search once from empty tables, so that the same seed and node budget give the same answer.

use tictactoe_game::{Cell, Game, Level, Position};

use crate::budget::Meter;
use crate::proof_search::ProofSearch;
use crate::study::{AnalysisCache, Effort};
use crate::{Analysis, Budget, Engine, Hint, Mistake, Value};

/// Reviewing a move takes a few reports, and each gets this percentage of the budget that is left.
const PERCENT_PER_REPORT: u64 = 45;

/// Values every legal move. A finished game has none.
pub fn analyze(position: &Position, budget: Budget<'_>) -> Analysis {
    let mut meter = Meter::start(budget);
    let Some(mut proofs) = ProofSearch::new(position) else { return Analysis::new(position) };
    proofs.prove_every_move(&mut meter);
    proofs.analysis
}

/// The value of the position alone, which is quicker to find than that of every move.
/// `None` if the game is over.
///
/// ```
/// use tictactoe_engine::{Budget, Value, evaluate};
/// use tictactoe_game::{Position, Rules};
///
/// assert_eq!(evaluate(&Position::new(Rules::CLASSIC), Budget::nodes(0)), Some(Value::Draw));
/// ```
pub fn evaluate(position: &Position, budget: Budget<'_>) -> Option<Value> {
    let mut meter = Meter::start(budget);
    Some(ProofSearch::new(position)?.value(&mut meter))
}

/// The move that the computer plays, unless the game is over. `seed` picks among equal moves.
/// Only Hard uses the budget.
pub fn choose_move(position: &Position, level: Level, seed: u64, budget: Budget<'_>) -> Option<Cell> {
    Engine::new().choose_move(position, level, seed, budget)
}

/// A best move and its reason, unless the game is over.
///
/// ```
/// use tictactoe_engine::{Budget, hint};
/// use tictactoe_game::Game;
///
/// let position = "3x3:a1,b2,b1".parse::<Game>()?.position();
/// let hint = hint(&position, 1, Budget::nodes(0)).ok_or("the game is over")?;
/// assert_eq!(format!("{}: {}", hint.cell, hint.reason), "c1: It blocks the other player's line.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, seed: u64, budget: Budget<'_>) -> Option<Hint> {
    Engine::new().hint(position, seed, budget)
}

/// Judges the move that follows the first `plies` moves of `game`.
///
/// A review is this for each move in turn, so the caller can show progress and stop.
///
/// ```
/// use tictactoe_engine::{Budget, review_move};
/// use tictactoe_game::Game;
///
/// let game: Game = "3x3:a1,b1".parse()?;
/// assert_eq!(review_move(&game, 0, Budget::nodes(0)), None);
/// let mistake = review_move(&game, 1, Budget::nodes(0)).ok_or("no mistake")?;
/// assert_eq!((mistake.fault(), mistake.better), ("threw away a tie", "b2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_move(game: &Game, plies: usize, budget: Budget<'_>) -> Option<Mistake> {
    game.moves().get(plies)?;
    let (mut engine, mut cache, mut meter) = (Engine::new(), AnalysisCache::default(), Meter::start(budget));
    while let Some(request) = cache.request_for_move(game, plies, Effort::Full) {
        let report = meter.share(PERCENT_PER_REPORT, |meter| engine.report_with_meter(&request, meter))?;
        cache.store(request.game(), Effort::Full, report);
    }
    cache.mistake(game, plies)
}
