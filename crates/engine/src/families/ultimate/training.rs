//! The network's inputs in Ultimate, for the trainer.

use tictactoe_game::{Cell, Game, Position, Rules};

use super::board::{Move, UltimateBoard};
use super::evaluator::{HIDDEN, MOVES, ROW, ROW_BITS};
use super::features::{BoardFeatures, FEATURES, Features};
use super::search_board::{UltimateSearchBoard, safe_moves, static_result};
use crate::nnue::layers::UNITS;
use crate::nnue::training::{Body, Layout, NetworkInput, Trainable};
use crate::search::{AlphaBeta, MoveScorer, StaticResult};
use crate::util::square::cell;

pub(super) struct UltimateNetwork;

impl Trainable for UltimateNetwork {
    fn layout(&self) -> Layout {
        let factors = (0..FEATURES as u16).map(|feature| vec![feature]).collect();
        Layout {
            body: Body::Whole { moves: MOVES },
            vectors: ROW,
            row_bits: ROW_BITS,
            hidden: HIDDEN * UNITS,
            factors,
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
        Box::new(AlphaBeta::new(1, || UltimateSearchBoard::new(weights)))
    }
}

fn input(board: &UltimateBoard) -> NetworkInput {
    let boards = BoardFeatures::new(board);
    let [own, other] = [board.mover, board.mover ^ 1].map(|side| {
        let mut list = Vec::new();
        boards.features(board, side).for_each_not_in(&Features::default(), |feature| list.push(feature));
        list
    });
    let with_number = |played: Move| Some((cell(Rules::ULTIMATE, played.square())?, played.number().into()));
    let mut input = NetworkInput {
        moves: safe_moves(board).filter_map(with_number).collect(),
        ..NetworkInput::default()
    };
    input.add_features([&own, &other]);
    input
}
