//! The engine's side of the trainer. None of this is a supported interface.

use tictactoe_game::{Cell, Game, Position, Rules};

use crate::budget::Meter;
use crate::nnue::network;
pub use crate::nnue::training::{Layout, NetworkInput, PolicyMove};
use crate::search::{MoveScorer, SearchRequest};
use crate::{Budget, families, score};

/// The log-odds of a side's share of the points, times [`SCORE_SCALE`].
pub type Score = score::Score;
/// The score at which a side expects e times the other's points.
pub const SCORE_SCALE: Score = score::SCORE_SCALE;
/// The size of a network's hidden layer.
pub const HIDDEN: usize = network::HIDDEN;
/// The integer that stands for 1.0 in a feature's row of weights.
pub const ROW_SCALE: i16 = network::ROW_SCALE;
/// The integer that stands for 1.0 in all other weights.
pub const WEIGHT_SCALE: i16 = network::WEIGHT_SCALE;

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
