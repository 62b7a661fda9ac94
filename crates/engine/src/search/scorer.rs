//! The search's interface, which hides the type of its board.

use tictactoe_game::{Cell, Position, Rules};

use crate::budget::Meter;
use crate::score::Score;

#[derive(Clone, Copy)]
pub(crate) struct SearchRequest<'a> {
    /// The legal moves to choose from.
    pub(crate) moves: &'a [Cell],
    /// How many of the best moves need an exact score. Each extra one costs depth.
    pub(crate) multi_pv: usize,
    /// Breaks ties between moves that the policy rates about the same.
    pub(crate) seed: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SearchResult {
    /// The best moves with the mover's score after each, best first.
    pub(crate) scores: Vec<(Cell, Score)>,
    /// The principal variation after the best move.
    pub(crate) replies: Vec<Cell>,
}

/// A search for one rule set. It keeps its transposition table, so calling it again resumes the search.
pub(crate) trait MoveScorer: Send + Sync {
    /// Scores at least one move, however little of `meter` is left.
    fn score(
        &mut self,
        position: &Position,
        request: SearchRequest<'_>,
        meter: &mut Meter<'_>,
    ) -> SearchResult;
}

/// Keeps a scorer from move to move. It is created on first use, as solved boards never need one.
#[derive(Default)]
pub(crate) struct CachedScorer(Option<(Rules, Box<dyn MoveScorer>)>);

impl CachedScorer {
    pub(crate) fn clear_unless_for(&mut self, rules: Rules) {
        self.0.take_if(|(own, _)| *own != rules);
    }

    pub(crate) fn get_or_insert_with<S: MoveScorer + 'static>(
        &mut self,
        rules: Rules,
        make: impl FnOnce() -> S,
    ) -> &mut dyn MoveScorer {
        &mut *self.0.get_or_insert_with(|| (rules, Box::new(make()))).1
    }
}
