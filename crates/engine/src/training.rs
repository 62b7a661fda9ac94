//! The engine's side of the trainer. None of this is a supported interface.

use tictactoe_game::{Cell, Game, Position, Rules};

use crate::budget::Meter;
pub use crate::nnue::training::{Body, Layout, NetworkInput};
use crate::nnue::{layers, weights};
use crate::search::{MoveScorer, SearchRequest};
use crate::{Budget, families, score};

/// The log-odds of a side's share of the points, times [`SCORE_SCALE`].
pub type Score = score::Score;
/// The score at which a side expects e times the other's points.
pub const SCORE_SCALE: Score = score::SCORE_SCALE;
/// The size of a network's second hidden layer.
pub const SECOND_HIDDEN: usize = layers::SECOND_HIDDEN * layers::UNITS;
/// How many bits a weight has after the binary point, unless it is in a feature's row.
pub const WEIGHT_BITS: u32 = layers::WEIGHT_BITS;
/// A row is made of vectors of this many channels. The first half of each is for the side that has the feature.
pub const LANES: usize = weights::LANES;

/// The layout of the network that plays by these rules, if there is one.
pub fn layout(rules: Rules) -> Option<Layout> {
    Some(families::trainable(rules)?.layout())
}

/// The network's input before each move of `game`, or `None` where the search would not ask the network.
pub fn inputs(game: &Game) -> Vec<Option<NetworkInput>> {
    families::trainable(game.rules()).map_or_else(Vec::new, |network| network.inputs(game))
}

/// The alpha-beta search alone, with no prover, using the weights that are being trained.
pub struct TrainingSearch(Box<dyn MoveScorer>);

impl TrainingSearch {
    /// `weights` are the bytes of a weights file. `None` if no network plays by these rules.
    pub fn new(rules: Rules, weights: &[u8]) -> Option<Self> {
        Some(Self(families::trainable(rules)?.scorer(rules, weights)))
    }

    /// The best moves with their scores, best first. It aims for at least `multi_pv` of them. `position` must
    /// be in play, under the rules that the search was made for.
    pub fn score(
        &mut self,
        position: &Position,
        multi_pv: usize,
        seed: u64,
        budget: Budget<'_>,
    ) -> Vec<(Cell, Score)> {
        let moves: Vec<Cell> = position.legal_moves().collect();
        self.0
            .score(position, SearchRequest { moves: &moves, multi_pv, seed }, &mut Meter::start(budget))
            .scores
    }
}
