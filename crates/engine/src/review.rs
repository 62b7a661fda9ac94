//! Finding the moves that changed a game's result.

use tictactoe_game::{Cell, Game};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::opponent::prefer;
use crate::{Analysis, Budget, Value};

const MOST_ALTERNATIVES: usize = 4;

/// A move that was worse than another. It is certain only if neither value is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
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

/// What a [`Mistake`] cost. To have thrown something away, both values must be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MistakeKind {
    /// A win was proved, and the move played was not.
    PassedUpWin,
    /// A win became a tie or a loss.
    ThrewAwayWin,
    /// A tie became a loss.
    ThrewAwayTie,
    /// The move played loses, and the better one could not be refuted.
    MayHaveLost,
}

impl Mistake {
    /// What it cost.
    pub const fn kind(&self) -> MistakeKind {
        match (self.better_value, self.played_value) {
            (Value::Win { .. }, Value::Unknown) => MistakeKind::PassedUpWin,
            (Value::Win { .. }, _) => MistakeKind::ThrewAwayWin,
            (Value::Draw, _) => MistakeKind::ThrewAwayTie,
            _ => MistakeKind::MayHaveLost,
        }
    }

    /// Its [kind](Self::kind), as words to follow the player's name.
    pub const fn fault(&self) -> &'static str {
        match self.kind() {
            MistakeKind::PassedUpWin => "passed up a sure win",
            MistakeKind::ThrewAwayWin => "threw away a win",
            MistakeKind::ThrewAwayTie => "threw away a tie",
            MistakeKind::MayHaveLost => "may have lost the game",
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
    let mut analysis = meter.share(30, |meter| Analysis::prove(&position, Goal::EveryMove, meter));
    let played_value = meter.share(40, |meter| analysis.look_closer(&position, played, meter))?;
    let outclasses = |value: Value| value.rank().signum() > played_value.rank().signum();

    // An unproved move is called better only if it survives the look that the played move got.
    for _ in 0..MOST_ALTERNATIVES {
        if !analysis.moves().iter().any(|&(_, value)| outclasses(value)) {
            return None;
        }
        let better = meter.share(10, |meter| prefer(&position, &analysis, 0, meter))?;
        let better_value = meter.share(80, |meter| analysis.look_closer(&position, better, meter))?;
        if outclasses(better_value) {
            return Some(Mistake { played, played_value, better, better_value });
        }
    }
    None
}
