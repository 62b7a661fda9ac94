//! What the trainer needs to know of a network: its sizes, and its inputs for a position.

use tictactoe_game::{Cell, Game, Rules};

use crate::search::MoveScorer;

/// The sizes of a network.
pub struct Layout {
    /// What lies between the features and the value head.
    pub body: Body,
    /// The length of a feature's row, in vectors.
    pub vectors: usize,
    /// How many bits a row's weights and the activations have after the binary point.
    pub row_bits: u32,
    /// The size of the first hidden layer.
    pub hidden: usize,
    /// For each feature, the virtual features whose rows add up to its own, the most general first. A rare feature
    /// learns from the common ones that it shares them with.
    pub factors: Vec<Vec<u16>>,
}

/// The two kinds of first layers.
#[derive(Clone, Copy)]
pub enum Body {
    /// Each cell has its own features, and hears from its neighbours.
    Cells {
        /// A cell's place is `stride` × row + column, counted with a border of one cell.
        stride: usize,
        /// The sums over all cells are divided by two to this power.
        pool_bits: u32,
    },
    /// The whole position has one accumulator.
    Whole {
        /// How many moves there are, each with its own policy weights.
        moves: usize,
    },
}

/// A network's input for one position.
#[derive(Default)]
pub struct NetworkInput {
    /// Each is twice the feature's index, plus 1 if it belongs to the mover's opponent. [`Body::Cells`] has eight for
    /// each of the first places.
    pub features: Vec<u16>,
    /// For [`Body::Cells`], the empty cells that have features, and then those that are only next to one that has.
    pub places: Vec<u16>,
    /// The moves that the search would rank, each with its place or its number.
    pub moves: Vec<(Cell, u16)>,
}

impl NetworkInput {
    /// The mover's features come first.
    pub(crate) fn add_features(&mut self, features: [&[u16]; 2]) {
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

    fn scorer(&self, rules: Rules, weights: &[u8]) -> Box<dyn MoveScorer>;
}
