//! The search's interface, which hides the type of its board.

use tictactoe_game::{Cell, Position, Rules};

use super::alpha_beta::AlphaBeta;
use super::board::SearchBoard;
use crate::budget::Meter;
use crate::score::Score;
use crate::{Network, Networks};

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
    /// The principal variation that begins with each of those.
    pub(crate) variations: Vec<Vec<Cell>>,
    /// How many plies deep its last whole iteration was.
    pub(crate) depth: u8,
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
pub(crate) struct CachedScorer {
    pub(crate) networks: Networks,
    threads: usize,
    scorer: Option<(Rules, Box<dyn MoveScorer>)>,
}

impl CachedScorer {
    pub(crate) const fn new(networks: Networks, threads: usize) -> Self {
        Self { networks, threads, scorer: None }
    }

    pub(crate) fn clear_unless_for(&mut self, rules: Rules) {
        self.scorer.take_if(|(own, _)| *own != rules);
    }

    /// `board` makes a board from the network's weights. Without those, no move is scored.
    pub(crate) fn score<B: SearchBoard + 'static>(
        &mut self,
        position: &Position,
        board: impl Fn(&'static [u8]) -> B,
        request: SearchRequest<'_>,
        meter: &mut Meter<'_>,
    ) -> SearchResult {
        let rules = position.rules();
        let Some(weights) = Network::for_rules(rules).and_then(|network| self.networks.get(network)) else {
            return SearchResult::default();
        };
        let new_scorer =
            || (rules, Box::new(AlphaBeta::new(self.threads, || board(weights))) as Box<dyn MoveScorer>);
        self.scorer.get_or_insert_with(new_scorer).1.score(position, request, meter)
    }
}
