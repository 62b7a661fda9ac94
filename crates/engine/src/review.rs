//! Finding the moves that changed a game's result.

use tictactoe_game::Cell;

use crate::Value;
use crate::analysis::Goal;
use crate::budget::Meter;
use crate::thinker::Thinker;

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

    pub(crate) fn find(thinker: &mut Thinker<'_>, played: Cell, meter: &mut Meter<'_>) -> Option<Self> {
        meter.share(30, |meter| thinker.inquiry.prove(Goal::EveryMove, meter));
        let played_value = meter.share(40, |meter| thinker.inquiry.look_closer(played, meter))?;
        let outclasses = |value: Value| value.rank().signum() > played_value.rank().signum();

        // An unproved move is called better only if it survives the look that the played move got.
        for _ in 0..MOST_ALTERNATIVES {
            if !thinker.inquiry.analysis.moves().iter().any(|&(_, value)| outclasses(value)) {
                return None;
            }
            let better = meter.share(10, |meter| thinker.prefer(0, meter))?;
            let better_value = meter.share(80, |meter| thinker.inquiry.look_closer(better, meter))?;
            if outclasses(better_value) {
                return Some(Self { played, played_value, better, better_value });
            }
        }
        None
    }
}
