//! The network's inputs in Ultimate, for the trainer.

use tictactoe_game::{Cell, Game, Position, Rules};

use super::board::{Move, UltimateBoard};
use super::evaluator::{POLICY_HEADS, VECTORS};
use super::features::{BoardFeatures, FEATURES, Features};
use super::search_board::{UltimateSearchBoard, safe_moves, static_result};
use crate::nnue::training::{LANES, Layout, NetworkInput, PolicyMove, Trainable};
use crate::search::{AlphaBeta, MoveScorer, StaticResult};
use crate::util::square::cell;

pub(super) struct UltimateNetwork;

impl Trainable for UltimateNetwork {
    fn layout(&self) -> Layout {
        Layout {
            channels: VECTORS * LANES,
            policy_heads: POLICY_HEADS,
            parents: (0..FEATURES as u16).collect(),
        }
    }

    fn inputs(&self, game: &Game) -> Vec<Option<NetworkInput>> {
        let mut board = UltimateBoard::new(&Position::new(game.rules()));
        let input_before = |&played: &Cell| {
            let input = (static_result(&board) == StaticResult::Open).then(|| input(&board));
            board.play(played.into());
            input
        };
        game.moves().iter().map(input_before).collect()
    }

    fn scorer(&self, _: Rules, weights: &[u8]) -> Box<dyn MoveScorer> {
        Box::new(AlphaBeta::new(UltimateSearchBoard::new(Some(weights))))
    }
}

fn input(board: &UltimateBoard) -> NetworkInput {
    let boards = BoardFeatures::new(board);
    let [own, other] = [board.mover, board.mover ^ 1].map(|side| {
        let mut list = Vec::new();
        boards.features(board, side).for_each_not_in(&Features::default(), |feature| list.push(feature));
        list
    });
    let policy_move = |played: Move| {
        Some(PolicyMove { cell: cell(Rules::ULTIMATE, played.square())?, site: 0, head: played.number() })
    };
    let mut input = NetworkInput {
        per_site: 0,
        features: Vec::new(),
        moves: safe_moves(board).filter_map(policy_move).collect(),
    };
    input.add_site([&own, &other]);
    NetworkInput { per_site: input.features.len(), ..input }
}
