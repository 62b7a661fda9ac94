//! The network's inputs on a flat board, for the trainer.

use tictactoe_game::{Cell, Game, Position, Rules, Side};

use super::board::PatternBoard;
use super::evaluator::{POLICY_HEADS, VECTORS};
use super::nnue_board::FlatSearchBoard;
use super::patterns::Patterns;
use super::vcf::find_vcf;
use crate::budget::Meter;
use crate::families::flat::lines::LineRule;
use crate::nnue::training::{LANES, Layout, NetworkInput, PolicyMove, Trainable};
use crate::search::{AlphaBeta, MoveScorer, StaticResult};
use crate::util::square::{cell, square};

pub(crate) struct FlatNetwork(pub(crate) LineRule);

impl Trainable for FlatNetwork {
    fn layout(&self) -> Layout {
        Layout {
            channels: VECTORS * LANES,
            policy_heads: POLICY_HEADS,
            parents: Patterns::new(Rules::GOMOKU, self.0, Side::First).shapes,
        }
    }

    fn inputs(&self, game: &Game) -> Vec<Option<NetworkInput>> {
        let rules = game.rules();
        let mut board = PatternBoard::new(rules, self.0);
        board.set(&Position::new(rules));
        let input_before = |&played: &Cell| {
            // The search finds a VCF without the network, so the network is not trained on such positions.
            let is_won =
                |board: &mut PatternBoard| matches!(find_vcf(board, &mut Meter::unlimited()), Ok(Some(_)));
            let is_quiet = board.static_result() == StaticResult::Open && !is_won(&mut board);
            let input = is_quiet.then(|| input(&board, rules));
            board.play(square(played));
            input
        };
        game.moves().iter().map(input_before).collect()
    }

    fn scorer(&self, rules: Rules, weights: &[u8]) -> Box<dyn MoveScorer> {
        Box::new(AlphaBeta::new(FlatSearchBoard::new(rules, self.0, Some(weights))))
    }
}

fn input(board: &PatternBoard, rules: Rules) -> NetworkInput {
    let (mover, candidates) = (board.state.mover, board.candidates());
    let mut input = NetworkInput { per_site: 8, features: Vec::new(), moves: Vec::new() };
    for (site, square) in board.state.empty.iter().enumerate() {
        input.add_site([&board.features(square, mover), &board.features(square, mover ^ 1)]);
        if let Some(cell) = cell(rules, square).filter(|_| candidates.contains(square)) {
            input.moves.push(PolicyMove { cell, site: site as u16, head: 0 });
        }
    }
    input
}
