//! All that the engine needs from a family of games, besides its quick levels.

use std::any::Any;

use tictactoe_game::Cell;

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::scores::{KeptScorer, Question, Scores};
use crate::{Analysis, Reason, Value};

/// Little, as the searches that estimate find most forced wins by themselves.
pub(crate) const USUAL_WORTH_OF_PROOFS: u64 = 5;

/// The searches of one family, turned to one position that is still in play.
///
/// A solved game gives its [traps](Self::traps), and any other its [estimates](Self::score).
pub(crate) trait Expert: Any + Send + Sync {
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

    fn score(&self, _kept: &mut KeptScorer, _question: Question<'_>, _meter: &mut Meter<'_>) -> Scores {
        Scores::default()
    }

    /// The value of the position, if that can be had sooner than those of its moves.
    fn value(&mut self, _meter: &mut Meter<'_>) -> Option<Value> {
        None
    }

    /// The percentage of a move's time that is best spent on proofs, before any estimates.
    fn worth_of_proofs(&self) -> u64 {
        USUAL_WORTH_OF_PROOFS
    }

    /// Trades tables with the expert on another position of the same game, and frees those that only fit its own.
    fn swap_tables(&mut self, _other: &mut dyn Any) {}
}
