//! What the searches that estimate are asked, and what they answer. None of it is proof.

use tictactoe_game::{Cell, Position, Rules};

use crate::budget::Meter;
use crate::score::Score;

#[derive(Clone, Copy)]
pub(crate) struct SearchRequest<'a> {
    /// The legal moves to choose from.
    pub(crate) moves: &'a [Cell],
    /// How many of the best need a lead. Each one more takes from the depth.
    pub(crate) multi_pv: usize,
    /// Orders the moves that look alike.
    pub(crate) seed: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SearchResult {
    /// Some of the moves with the mover's lead after each, best first.
    pub(crate) scores: Vec<(Cell, Score)>,
    /// How play should go on after the best.
    pub(crate) replies: Vec<Cell>,
}

/// A search for one rule set. It keeps what it learns, so asking again goes on from there.
pub(crate) trait MoveScorer: Send + Sync {
    /// Scores at least one move, however little of `meter` is left.
    fn score(
        &mut self,
        position: &Position,
        request: SearchRequest<'_>,
        meter: &mut Meter<'_>,
    ) -> SearchResult;
}

/// The scorer that lasts from move to move. It is made when first needed, as solved boards never need it.
#[derive(Default)]
pub(crate) struct CachedScorer(Option<(Rules, Box<dyn MoveScorer>)>);

impl CachedScorer {
    pub(crate) fn clear_unless_for(&mut self, rules: Rules) {
        self.0.take_if(|(own, _)| *own != rules);
    }

    pub(crate) fn get_or_insert_with(
        &mut self,
        rules: Rules,
        make: impl FnOnce() -> Box<dyn MoveScorer>,
    ) -> &mut dyn MoveScorer {
        &mut *self.0.get_or_insert_with(|| (rules, make())).1
    }
}
