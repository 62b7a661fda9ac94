//! The engine's side of the trainer. None of this is a supported interface.

use tictactoe_game::{Cell, Game, Position, Rules};

use crate::Budget;
use crate::budget::Meter;
use crate::kind::Kind;
use crate::scores::{Question, Scorer};
use crate::{flat, network, scores, ultimate};

/// The log-odds of a side's share of the points, times [`LEAD_SCALE`].
pub type Lead = scores::Lead;
/// The lead at which a side expects e times the other's points.
pub const LEAD_SCALE: Lead = scores::LEAD_SCALE;
/// The size of a network's hidden layer.
pub const HIDDEN: usize = network::HIDDEN;
/// Its rows count in these parts of 1.
pub const ROW_SCALE: i16 = network::ROW_SCALE;
/// Its other weights count in these.
pub const WEIGHT_SCALE: i16 = network::WEIGHT_SCALE;
/// Channels in a vector.
pub(crate) const LANES: usize = size_of::<wide::i16x16>() / size_of::<i16>();

/// The sizes of a network.
pub struct Layout {
    /// For each side.
    pub channels: usize,
    /// How many sets of weights rank moves.
    pub urges: usize,
    /// For each feature, a broader one that it resembles, or itself.
    pub parents: Vec<u16>,
}

/// What a network sees of a position.
pub struct Sight {
    /// How many features each site has.
    pub per_site: usize,
    /// Site by site, each feature doubled, and with 1 added unless it is the mover's.
    pub features: Vec<u16>,
    /// The moves that the search would rank.
    pub choices: Vec<Choice>,
}

/// A move, and where its urge comes from.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The move.
    pub cell: Cell,
    /// The site whose activity is weighed.
    pub site: u8,
    /// The set of weights.
    pub urge: u8,
}

impl Sight {
    /// The mover's features come first.
    pub(crate) fn add_site(&mut self, features: [&[u16]; 2]) {
        for (side, features) in (0..).zip(features) {
            self.features.extend(features.iter().map(|feature| 2 * feature + side));
        }
    }
}

/// The layout of the network that plays by these rules, if there is one.
pub fn layout(rules: Rules) -> Option<Layout> {
    match Kind::of(&Position::new(rules)) {
        Some(Kind::Flat(_, line)) => Some(flat::lessons::layout(line)),
        Some(Kind::Ultimate(_)) => Some(ultimate::lessons::layout()),
        _ => None,
    }
}

/// What the network sees before each move of `game`, where the search would ask it.
pub fn sights(game: &Game) -> Vec<Option<Sight>> {
    match Kind::of(&Position::new(game.rules())) {
        Some(Kind::Flat(start, line)) => flat::lessons::sights(&start, line, game.moves()),
        Some(Kind::Ultimate(start)) => ultimate::lessons::sights(&start, game.moves()),
        _ => Vec::new(),
    }
}

/// A search that runs on the given weights, and proves nothing.
pub struct Pupil(Box<dyn Scorer>);

impl Pupil {
    /// `weights` are those of a weights file.
    pub fn new(rules: Rules, weights: &[u8]) -> Option<Self> {
        match Kind::of(&Position::new(rules)) {
            Some(Kind::Flat(_, line)) => Some(Self(flat::scorer(rules, line, Some(weights)))),
            Some(Kind::Ultimate(_)) => Some(Self(ultimate::scorer(Some(weights)))),
            _ => None,
        }
    }

    /// Some moves of an unfinished game with their leads, best first. It aims for at least `breadth`.
    pub fn score(
        &mut self,
        position: &Position,
        breadth: usize,
        seed: u64,
        budget: Budget<'_>,
    ) -> Vec<(Cell, Lead)> {
        let Some(Kind::Flat(position, _) | Kind::Ultimate(position)) = Kind::of(position) else {
            return Vec::new();
        };
        let moves: Vec<Cell> = position.legal_moves().collect();
        self.0.score(&position, Question { moves: &moves, breadth, seed }, &mut Meter::start(budget)).leads
    }
}
