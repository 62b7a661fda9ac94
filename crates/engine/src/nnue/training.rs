//! What the trainer needs to know of a network: its sizes, and its inputs for a position.

use tictactoe_game::{Cell, Game, Rules};

use crate::search::MoveScorer;

/// Channels in a vector.
pub(crate) const LANES: usize = size_of::<wide::i16x16>() / size_of::<i16>();

/// The sizes of a network.
pub struct Layout {
    /// The accumulator's channels for each side.
    pub channels: usize,
    /// How many sets of policy weights there are.
    pub policy_heads: usize,
    /// For each feature, a more general one whose weights it shares in training, or itself.
    pub parents: Vec<u16>,
}

/// A network's input for one position.
pub struct NetworkInput {
    /// How many features each site has.
    pub per_site: usize,
    /// The active features, site by site. Each is twice its index, plus 1 if it belongs to the opponent.
    pub features: Vec<u16>,
    /// The moves that the search would rank.
    pub moves: Vec<PolicyMove>,
}

/// A move, and what its policy logit is computed from.
#[derive(Clone, Copy)]
pub struct PolicyMove {
    /// The move.
    pub cell: Cell,
    /// The site whose accumulator is used.
    pub site: u16,
    /// The set of policy weights.
    pub head: u8,
}

impl NetworkInput {
    /// The mover's features come first.
    pub(crate) fn add_site(&mut self, features: [&[u16]; 2]) {
        for (side, features) in (0..).zip(features) {
            self.features.extend(features.iter().map(|feature| 2 * feature + side));
        }
    }
}

/// A family's network, as the trainer uses it.
pub(crate) trait Trainable {
    fn layout(&self) -> Layout;

    /// The input before each move of `game`, or `None` where the search would not ask the network.
    fn inputs(&self, game: &Game) -> Vec<Option<NetworkInput>>;

    /// A search that uses `weights` in place of the built-in ones.
    fn scorer(&self, rules: Rules, weights: &[u8]) -> Box<dyn MoveScorer>;
}
