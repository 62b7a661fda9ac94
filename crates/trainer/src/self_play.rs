//! One game of the engine against itself, with the search's scores at each move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_engine::Budget;
use tictactoe_engine::training::{SCORE_SCALE, Score, TrainingSearch};
use tictactoe_game::{Cell, Game, Rules};

use crate::network_kind::{opening, pick};

/// An opening that is more one-sided than this is drawn again, up to so many times.
const MAX_OPENING_SCORE: Score = SCORE_SCALE;
const MAX_OPENING_TRIES: u32 = 16;
/// Past this score a deeper search would hardly change a position's label, so it gets fewer nodes.
const DECIDED_SCORE: Score = 3 * SCORE_SCALE;
/// One move in this many is picked at random among the best few, so that the network also sees positions that
/// the search would avoid.
const MOVES_PER_EXPLORATION: u32 = 12;
const EXPLORATION_MULTI_PV: usize = 5;

#[derive(Deserialize, Serialize)]
pub(crate) struct Record {
    pub(crate) game: Game,
    /// The moves that the search scored, best first, before each move that followed the opening.
    pub(crate) searches: Vec<Vec<(Cell, Score)>>,
}

pub(crate) fn play(rules: Rules, weights: &[u8], nodes: u64, rng: &mut Rng) -> Option<Record> {
    let mut search = TrainingSearch::new(rules, weights)?;
    let mut game = opening(rules, rng);
    for _ in 1..MAX_OPENING_TRIES {
        let position = game.position();
        let score = position.to_move().map(|_| search.score(&position, 1, 0, Budget::nodes(nodes / 8)));
        if score
            .is_some_and(|scores| scores.first().is_some_and(|(_, score)| score.abs() <= MAX_OPENING_SCORE))
        {
            break;
        }
        game = opening(rules, rng);
    }

    let mut searches: Vec<Vec<(Cell, Score)>> = Vec::new();
    while game.position().to_move().is_some() {
        let explores = rng.u32(..MOVES_PER_EXPLORATION) == 0;
        let multi_pv = if explores { EXPLORATION_MULTI_PV } else { 1 };
        let is_decided = searches
            .last()
            .and_then(|last| last.first())
            .is_some_and(|(_, score)| score.abs() > DECIDED_SCORE);
        let budget = Budget::nodes(if is_decided { nodes / 4 } else { nodes });
        let scores = search.score(&game.position(), multi_pv, rng.u64(..), budget);
        game.play(pick(&scores[..multi_pv.min(scores.len())], rng)?.0).ok()?;
        searches.push(scores);
    }
    Some(Record { game, searches })
}
