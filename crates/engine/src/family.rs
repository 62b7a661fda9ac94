//! All that the engine needs from a family of games, besides its quick levels.

use std::any::Any;

use fastrand::Rng;
use tictactoe_game::{Cell, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
#[cfg(feature = "unstable-training")]
use crate::nnue::training::Trainable;
use crate::proof::WinInNProver;
use crate::quick_level::QuickLevel;
use crate::search::{CachedScorer, SearchRequest, SearchResult};
use crate::{Analysis, Reason, Value};

/// Little, as the searches that estimate find most forced wins by themselves.
pub(crate) const DEFAULT_PROOF_PERCENT: u64 = 5;

/// A family of games that share their searches, such as all those played on one flat grid.
pub(crate) trait Family {
    /// The moves that a level from 1 to 4 likes equally. It must not call a search, or the page would link it.
    fn quick_moves(&self, position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell>;

    /// The searches for a position that is still in play.
    fn engine(&self, position: &Position) -> Box<dyn VariantEngine>;

    /// The prover for puzzles that start from a position still in play. `None` if the family has no puzzles.
    fn win_in_n_prover(&self, position: &Position) -> Option<Box<dyn WinInNProver>>;

    /// Roughly how many nodes a browser on an ordinary computer searches in a millisecond.
    fn nodes_per_milli(&self) -> u64 {
        750
    }

    /// The trainer's access to the family's network, if it has one.
    #[cfg(feature = "unstable-training")]
    fn trainable(&self) -> Option<Box<dyn Trainable>> {
        None
    }
}

/// The searches of one family, turned to one position that is still in play.
///
/// A solved game gives its [traps](Self::traps), and any other its [estimates](Self::score).
pub(crate) trait VariantEngine: Any + Send + Sync {
    /// Whether it values every move, however little of the meter is left.
    fn is_solved(&self) -> bool;

    /// Fills in what it can prove. Asking again goes on where it stopped.
    fn prove(&mut self, analysis: &mut Analysis, goal: Goal, meter: &mut Meter<'_>);

    /// The simple point of a legal move, if it has one. That it wins goes without saying.
    fn tactic(&self, cell: Cell) -> Option<Reason>;

    /// Those of some equal moves that a careless opponent is most likely to answer badly.
    fn traps(&self, equals: &[Cell]) -> Vec<Cell> {
        equals.to_vec()
    }

    fn score(
        &self,
        _kept: &mut CachedScorer,
        _question: SearchRequest<'_>,
        _meter: &mut Meter<'_>,
    ) -> SearchResult {
        SearchResult::default()
    }

    /// The value of the position, if that can be had sooner than those of its moves.
    fn value(&mut self, _meter: &mut Meter<'_>) -> Option<Value> {
        None
    }

    /// The percentage of a move's time that is best spent on proofs, before any estimates.
    fn proof_percent(&self) -> u64 {
        DEFAULT_PROOF_PERCENT
    }

    /// Trades tables with the expert on another position of the same game, and frees those that only fit its own.
    fn swap_tables(&mut self, _other: &mut dyn Any) {}
}
