//! The network's inputs on a flat board, for the trainer.

use tictactoe_game::{Cell, Game, Position, Rules, Side};

use super::board::{SIDES, ThreatBoard};
use super::evaluator::{BORDERED_STRIDE, bordered, features, in_view};
use super::features::{FeatureSet, row_blocks};
use super::network::{HIDDEN, POOL_BITS, ROW, ROW_BITS};
use super::nnue_board::FlatSearchBoard;
use super::shape::Shape;
use super::vcf::find_vcf;
use crate::budget::Meter;
use crate::families::flat::lines::LineRule;
use crate::nnue::layers::UNITS;
use crate::nnue::training::{Body, Layout, NetworkInput, Trainable};
use crate::search::{AlphaBeta, MoveScorer, StaticResult};
use crate::util::square::{cell, square};

pub(crate) struct FlatNetwork(pub(crate) LineRule);

impl Trainable for FlatNetwork {
    fn layout(&self) -> Layout {
        let shapes = FeatureSet::new(Rules::GOMOKU, self.0, Side::First).shapes;
        // A feature learns with its shape and its pattern under every rule, and with its shape under its own.
        let (mut factors, mut next) = (Vec::new(), (Shape::COUNT + shapes.len()) as u16);
        for &count in row_blocks(self.0) {
            let [block_shapes, own] = [next, next + Shape::COUNT as u16];
            factors.extend((0..count as u16).zip(&shapes).map(|(feature, &shape)| {
                vec![shape, Shape::COUNT as u16 + feature, block_shapes + shape, own + feature]
            }));
            next = own + count as u16;
        }
        let body = Body::Cells { stride: BORDERED_STRIDE, pool_bits: POOL_BITS };
        Layout { body, vectors: ROW, row_bits: ROW_BITS, hidden: HIDDEN * UNITS, factors }
    }

    fn inputs(&self, game: &Game) -> Vec<Option<NetworkInput>> {
        let rules = game.rules();
        let sets = SIDES.map(|side| FeatureSet::new(rules, self.0, side));
        let mut board = ThreatBoard::new(rules, self.0);
        board.set(&Position::new(rules));
        let input_before = |&played: &Cell| {
            // The search finds a VCF without the network, so the network is not trained on such positions.
            let is_won =
                |board: &mut ThreatBoard| matches!(find_vcf(board, &mut Meter::unlimited()), Ok(Some(_)));
            let is_quiet = board.static_result() == StaticResult::Open && !is_won(&mut board);
            let input = is_quiet.then(|| input(&board, &sets, rules));
            board.play(square(played));
            input
        };
        game.moves().iter().map(input_before).collect()
    }

    fn scorer(&self, rules: Rules, weights: &[u8]) -> Box<dyn MoveScorer> {
        Box::new(AlphaBeta::new(1, || FlatSearchBoard::new(rules, self.0, weights)))
    }
}

fn input(board: &ThreatBoard, sets: &[FeatureSet; 2], rules: Rules) -> NetworkInput {
    let (mut input, seen) = (NetworkInput::default(), in_view(sets, board));
    for square in seen.iter() {
        let features = features(sets, board, square);
        let [own, other] = [board.mover, board.mover ^ 1]
            .map(|side| features[side].each().map(|feature| sets[side].rows.start as u16 + feature));
        input.add_features([&own, &other]);
    }
    let beside = seen.with_neighbours() & board.empty & !seen;
    input.places = seen.iter().chain(beside.iter()).map(|square| bordered(square) as u16).collect();
    let with_place = |square| Some((cell(rules, square)?, bordered(square) as u16));
    input.moves = board.candidates().iter().filter_map(with_place).collect();
    input
}
