//! What the network sees of the Ultimate board, for the trainer.

use tictactoe_game::{Cell, Rules};

use super::arena::{safe_moves, situation};
use super::board::{Bitboard, Move};
use super::features::{Boards, FEATURES, Features};
use super::judge::{URGES, VECTORS};
use crate::cell_set::cell;
use crate::kind::Lasting;
use crate::lookahead::Situation;
use crate::training::{Choice, LANES, Layout, Sight};

pub(crate) fn layout() -> Layout {
    Layout { channels: VECTORS * LANES, urges: URGES, parents: (0..FEATURES as u16).collect() }
}

pub(crate) fn sights(start: &Lasting, moves: &[Cell]) -> Vec<Option<Sight>> {
    let mut board = Bitboard::new(start);
    let sight_before = |&played: &Cell| {
        let sight = (situation(&board) == Situation::Open).then(|| sight(&board));
        board.play(played.into());
        sight
    };
    moves.iter().map(sight_before).collect()
}

fn sight(board: &Bitboard) -> Sight {
    let boards = Boards::new(board);
    let [own, other] = [board.mover, board.mover ^ 1].map(|side| {
        let mut list = Vec::new();
        boards.features(board, side).beyond(&Features::default(), |feature| list.push(feature));
        list
    });
    let choice = |played: Move| {
        Some(Choice { cell: cell(Rules::ULTIMATE, played.spot())?, site: 0, urge: played.number() })
    };
    let mut sight =
        Sight { per_site: 0, features: Vec::new(), choices: safe_moves(board).filter_map(choice).collect() };
    sight.add_site([&own, &other]);
    Sight { per_site: sight.features.len(), ..sight }
}
