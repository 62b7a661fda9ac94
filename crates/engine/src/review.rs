//! Finding the moves that changed a game's result.

use tictactoe_game::{Cell, Game};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::opponent::prefer;
use crate::{Analysis, Budget, Value};

/// A move that was worse than another, by what the search proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move that was played.
    pub played: Cell,
    /// Its value.
    pub played_value: Value,
    /// A better move.
    pub better: Cell,
    /// Its value.
    pub better_value: Value,
}

impl Mistake {
    /// What the player did, as words to follow their name. "Threw away" needs both values proved.
    pub const fn fault(&self) -> &'static str {
        match (self.better_value, self.played_value) {
            (Value::Win { .. }, Value::Unknown) => "passed up a sure win",
            (Value::Win { .. }, _) => "threw away a win",
            (Value::Draw, _) => "threw away a tie",
            _ => "allowed a forced win",
        }
    }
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
    let played = *game.moves().get(plies)?;
    let position = game.up_to(plies).position();
    let mut meter = Meter::start(budget);
    let analysis = meter.share(80, |meter| Analysis::prove(&position, Goal::EveryMove, meter));

    let played_value = analysis.value_of(played)?;
    let best_value = analysis.value_of(*analysis.best_moves().first()?)?;
    if played_value.rank().signum() >= best_value.rank().signum() {
        return None;
    }
    let better = prefer(&position, &analysis, 0, &mut meter)?;
    Some(Mistake { played, played_value, better, better_value: analysis.value_of(better)? })
}
