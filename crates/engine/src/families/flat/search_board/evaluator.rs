//! The evaluation of a flat board, which recomputes only the cells that the moves since the last one have changed.

use std::mem::replace;

use tictactoe_game::Rules;

use super::board::{SIDES, ThreatBoard};
use super::features::{CellFeatures, FeatureSet};
use super::line::within;
use super::network::{Activations, CellNetwork, FirstLayer, Hidden, Pool};
use crate::families::flat::lines::LineRule;
use crate::score::Score;
use crate::util::bits::bits;
use crate::util::square::{SQUARES, STRIDE, Square, SquareSet};

/// The first layer is kept with a border of one cell, so that every cell has a whole 3×3 block.
pub(super) const BORDERED_STRIDE: usize = STRIDE as usize + 2;

pub(super) const fn bordered(square: Square) -> usize {
    (square + 2 * (square / STRIDE)) as usize + BORDERED_STRIDE + 1
}

/// A cell's features, by side.
type Features = [CellFeatures; 2];

pub(super) struct Evaluator {
    network: CellNetwork,
    feature_sets: [FeatureSet; 2],
    features: Box<[Features; SQUARES]>,
    first_layer: Box<[FirstLayer; BORDERED_STRIDE * BORDERED_STRIDE]>,
    activations: Box<[Activations; SQUARES]>,
    latest: Update,
    /// One for each earlier position on the search's path that was evaluated.
    earlier: Vec<Update>,
    /// What the updates overwrote, as restoring it is quicker than computing it.
    old_first_layers: Vec<(Square, Features, FirstLayer)>,
    old_activations: Vec<(Square, Activations)>,
}

#[derive(Clone, Copy, Default)]
struct Update {
    plies: usize,
    /// The lengths of the two logs after it.
    logged: [usize; 2],
    /// The sums of the messages and of the activations.
    pools: [Pool; 2],
    hidden: Hidden,
}

impl Evaluator {
    pub(super) fn new(rules: Rules, line_rule: LineRule, weights: &[u8]) -> Self {
        let feature_sets = SIDES.map(|side| FeatureSet::new(rules, line_rule, side));
        Self {
            network: CellNetwork::read(weights, &feature_sets),
            feature_sets,
            features: Box::new([Features::default(); SQUARES]),
            first_layer: Box::new([FirstLayer::default(); _]),
            activations: Box::new([Activations::default(); SQUARES]),
            latest: Update::default(),
            earlier: Vec::new(),
            old_first_layers: Vec::new(),
            old_activations: Vec::new(),
        }
    }

    /// Starts afresh, for a board that has been set to a new position.
    pub(super) fn set(&mut self, board: &ThreatBoard) {
        self.first_layer.fill(FirstLayer::default());
        self.activations.fill(Activations::default());
        self.latest = Update::default();
        for square in board.empty.iter() {
            self.features[usize::from(square)] = features(&self.feature_sets, board, square);
        }
        for square in in_view(&self.feature_sets, board).iter() {
            let first_layer = self.network.first_layer(self.features[usize::from(square)]);
            self.latest.pools[0].replace(&Activations::default(), &first_layer.messages);
            self.first_layer[bordered(square)] = first_layer;
        }
        self.update_activations(board, board.empty);
        self.earlier.clear();
        self.old_first_layers.clear();
        self.old_activations.clear();
    }

    pub(super) fn score(&mut self, board: &mut ThreatBoard) -> Score {
        self.update(board);
        self.network.score(&self.latest.hidden)
    }

    /// The policy logit of any empty cell.
    #[inline(always)]
    pub(super) fn policy(&mut self, board: &mut ThreatBoard) -> impl Fn(Square) -> Score + use<'_> {
        self.update(board);
        let (logit, activations) =
            (self.network.policy(&self.latest.hidden, board.mover), &*self.activations);
        move |square| logit(&activations[usize::from(square)])
    }

    fn update(&mut self, board: &mut ThreatBoard) {
        self.rewind(board.take_fewest_plies());
        if self.latest.plies == board.plies() {
            return;
        }
        self.earlier.push(self.latest);
        let mut changed = SquareSet::default();
        for played in board.moves_after(self.latest.plies) {
            self.update_first_layer(board, played, &mut changed);
        }
        self.update_activations(board, changed.with_neighbours() & board.empty);
        self.latest.plies = board.plies();
        self.latest.logged = [self.old_first_layers.len(), self.old_activations.len()];
    }

    /// Clears the cell that was `played`, and recomputes those that have it in view.
    #[inline(always)]
    fn update_first_layer(&mut self, board: &ThreatBoard, played: Square, changed: &mut SquareSet) {
        let Self { network, feature_sets: sets, features, first_layer, old_first_layers, .. } = self;
        let [mut messages, mut activations] = self.latest.pools;
        let old = std::mem::take(&mut self.activations[usize::from(played)]);
        activations.replace(&old, &Activations::default());
        self.old_activations.push((played, old));

        let mut set = |square: Square, old_features: Features, new: FirstLayer| {
            let old = replace(&mut first_layer[bordered(square)], new);
            messages.replace(&old.messages, &new.messages);
            old_first_layers.push((square, old_features, old));
            changed.insert(square);
        };
        set(played, features[usize::from(played)], FirstLayer::default());
        for (direction, (crossing, line)) in board.lines_through(played).into_iter().enumerate() {
            let rays = line.rays([sets[0].reach, sets[1].reach]);
            let view = |side: usize| line.view(side, crossing.place, sets[side].reach);
            for place in bits((view(0) | view(1)) & line.empty) {
                let square = crossing.square_at(played, place);
                let (old, rays) = (features[usize::from(square)], rays(place as u8));
                let new = [
                    old[0].with(direction, sets[0].of(rays[0])),
                    old[1].with(direction, sets[1].of(rays[1])),
                ];
                features[usize::from(square)] = new;
                set(square, old, network.first_layer(new));
            }
        }
        self.latest.pools = [messages, activations];
    }

    fn update_activations(&mut self, board: &ThreatBoard, squares: SquareSet) {
        let mut pool = self.latest.pools[1];
        for square in squares.iter() {
            let corner = bordered(square) - BORDERED_STRIDE - 1;
            let Some(block) = self.first_layer[corner..].first_chunk::<{ 2 * BORDERED_STRIDE + 3 }>() else {
                continue;
            };
            let new = FirstLayer::activations(|row, column| &block[row * BORDERED_STRIDE + column]);
            let old = replace(&mut self.activations[usize::from(square)], new);
            pool.replace(&old, &new);
            self.old_activations.push((square, old));
        }
        self.latest.pools[1] = pool;
        self.latest.hidden = self.network.hidden(&self.latest.pools, board.mover);
    }

    /// Undoes the updates that were made deeper than `plies`.
    fn rewind(&mut self, plies: usize) {
        while self.latest.plies > plies
            && let Some(earlier) = self.earlier.pop()
        {
            self.latest = earlier;
        }
        let [first_layers, activations] = self.latest.logged;
        for (square, features, first_layer) in self.old_first_layers[first_layers..].iter().rev() {
            self.features[usize::from(*square)] = *features;
            self.first_layer[bordered(*square)] = *first_layer;
        }
        for &(square, activations) in self.old_activations[activations..].iter().rev() {
            self.activations[usize::from(square)] = activations;
        }
        self.old_first_layers.truncate(first_layers);
        self.old_activations.truncate(activations);
    }
}

pub(super) fn features(sets: &[FeatureSet; 2], board: &ThreatBoard, square: Square) -> Features {
    let mut features = Features::default();
    for (direction, (crossing, line)) in board.lines_through(square).into_iter().enumerate() {
        let rays = line.rays([sets[0].reach, sets[1].reach])(crossing.place);
        features = [0, 1].map(|side| features[side].with(direction, sets[side].of(rays[side])));
    }
    features
}

/// The empty cells that have a mark in view. The network leaves out the features of the rest, so that an
/// evaluation does not grow with the size of the board.
pub(super) fn in_view(sets: &[FeatureSet; 2], board: &ThreatBoard) -> SquareSet {
    let reach = sets[0].reach.max(sets[1].reach);
    let sees_a_mark = |&square: &Square| {
        let lines = board.lines_through(square);
        lines
            .iter()
            .any(|(crossing, line)| within(crossing.place, reach) & (line.marks[0] | line.marks[1]) != 0)
    };
    board.empty.iter().filter(sees_a_mark).collect()
}
