//! One game of the engine against itself, with what its search thought at each move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_engine::Budget;
use tictactoe_engine::training::{LEAD_SCALE, Lead, Pupil};
use tictactoe_game::{Cell, Game, Rules};

use crate::subject::{opening, pick};

/// An opening that is more one-sided than this is drawn again, up to so many times.
const FAIR_LEAD: Lead = LEAD_SCALE;
const MOST_OPENINGS: u32 = 4;
/// One move in this many is an experiment, so that the network meets what the search would not choose.
const MOVES_PER_EXPERIMENT: u32 = 12;
const EXPERIMENT_BREADTH: usize = 5;

#[derive(Deserialize, Serialize)]
pub(crate) struct Record {
    pub(crate) game: Game,
    /// The moves that the search scored, best first, before each move that followed the opening.
    pub(crate) verdicts: Vec<Vec<(Cell, Lead)>>,
}

pub(crate) fn play(rules: Rules, weights: &[u8], nodes: u64, rng: &mut Rng) -> Option<Record> {
    let mut pupil = Pupil::new(rules, weights)?;
    let budget = Budget::nodes(nodes);
    let mut game = opening(rules, rng);
    for _ in 1..MOST_OPENINGS {
        let position = game.position();
        let lead = position.to_move().map(|_| pupil.score(&position, 1, 0, Budget::nodes(nodes / 4)));
        if lead.is_some_and(|leads| leads.first().is_some_and(|(_, lead)| lead.abs() <= FAIR_LEAD)) {
            break;
        }
        game = opening(rules, rng);
    }

    let mut verdicts = Vec::new();
    while game.position().to_move().is_some() {
        let is_experiment = rng.u32(..MOVES_PER_EXPERIMENT) == 0;
        let breadth = if is_experiment { EXPERIMENT_BREADTH } else { 1 };
        let leads = pupil.score(&game.position(), breadth, rng.u64(..), budget);
        game.play(pick(&leads[..breadth.min(leads.len())], rng)?.0).ok()?;
        verdicts.push(leads);
    }
    Some(Record { game, verdicts })
}
