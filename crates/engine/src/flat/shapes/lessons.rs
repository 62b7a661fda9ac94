//! What the network sees of a flat board, for the trainer.

use tictactoe_game::{Cell, Rules};

use super::board::Board;
use super::fours::winning_run;
use super::judge::{URGES, VECTORS};
use super::patterns::Patterns;
use crate::budget::Meter;
use crate::cell_set::{cell, spot};
use crate::flat::Line;
use crate::kind::Lasting;
use crate::lookahead::Situation;
use crate::training::{Choice, LANES, Layout, Sight};

pub(crate) fn layout(line: Line) -> Layout {
    Layout { channels: VECTORS * LANES, urges: URGES, parents: Patterns::new(Rules::GOMOKU, line).shapes }
}

pub(crate) fn sights(start: &Lasting, line: Line, moves: &[Cell]) -> Vec<Option<Sight>> {
    let rules = start.rules();
    let mut board = Board::new(rules, line);
    board.set(start);
    let sight_before = |&played: &Cell| {
        // The search finds these wins without the network, which can then spend itself on the rest.
        let is_won = |board: &mut Board| matches!(winning_run(board, &mut Meter::unlimited()), Ok(Some(_)));
        let is_quiet = board.situation() == Situation::Open && !is_won(&mut board);
        let sight = is_quiet.then(|| sight(&board, rules));
        board.play(spot(played));
        sight
    };
    moves.iter().map(sight_before).collect()
}

fn sight(board: &Board, rules: Rules) -> Sight {
    let (mover, candidates) = (board.state.mover, board.candidates());
    let mut sight = Sight { per_site: 8, features: Vec::new(), choices: Vec::new() };
    for (site, spot) in board.state.empty.iter().enumerate() {
        sight.add_site([&board.features(spot, mover), &board.features(spot, mover ^ 1)]);
        if let Some(cell) = cell(rules, spot).filter(|_| candidates.contains(spot)) {
            sight.choices.push(Choice { cell, site: site as u8, urge: 0 });
        }
    }
    sight
}
