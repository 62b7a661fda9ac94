//! The levels below Hard. Each does a fixed amount of work, so it is the same opponent on any device.
//!
//! A level between two others plays some moves as the one and some as the other, as a person's attention
//! comes and goes.

use fastrand::Rng;
use tictactoe_game::{Cell, Level, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::inquiry::Inquiry;
use crate::kind::Kind;
use crate::quick::Quick;
use crate::scores::{KeptScorer, Lead};
use crate::table::scramble;
use crate::thinker::Thinker;
use crate::{Budget, random};

/// How many good moves a searching level may confuse.
const BREADTH: usize = 3;

/// How a level from 5 to 9 searches. When it does not, it plays as Normal.
struct Style {
    /// The percentage of its moves that are perfect on a solved board.
    insight: u32,
    /// The percentage of its moves that it searches for on any other.
    attention: u32,
    nodes: u64,
    /// It misjudges each move by up to this.
    blur: Lead,
}

const fn style(level: Level) -> Option<Style> {
    let (insight, attention, nodes, blur) = match level.number() {
        5 => (20, 45, 150, 200),
        6 => (40, 85, 150, 200),
        7 => (60, 100, 600, 100),
        8 => (75, 100, 4_000, 50),
        9 => (90, 100, 30_000, 20),
        _ => return None,
    };
    Some(Style { insight, attention, nodes, blur })
}

/// [`choose_move`](crate::choose_move) for levels 1 to 4, which do not search, and `None` for the rest.
/// A program that calls only this links none of the searches.
pub fn quick_move(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    pick_quick_move(position, Quick::of(level)?, &mut rng_for(position, seed))
}

fn pick_quick_move(position: &Position, level: Quick, rng: &mut Rng) -> Option<Cell> {
    random::pick(&Kind::of(position)?.quick_moves(level, rng), rng)
}

/// A caller may give one seed for a whole game. Mixing in the ply keeps a level from then making its
/// random errors on every move or on none.
fn rng_for(position: &Position, seed: u64) -> Rng {
    Rng::with_seed(seed ^ scramble(position.plies() as u64))
}

pub(crate) fn choose_move(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    let Some(style) = style(level) else { return quick_move(position, level, seed) };
    let (inquiry, mut rng) = (&mut Inquiry::new(position)?, rng_for(position, seed));
    let is_solved = inquiry.expert.is_solved();
    if rng.u32(..100) >= if is_solved { style.insight } else { style.attention } {
        return pick_quick_move(position, Quick::Normal, &mut Rng::with_seed(rng.u64(..)));
    }
    let (mut thinker, meter) = (
        Thinker { inquiry, scorer: &mut KeptScorer::default() },
        &mut Meter::start(Budget::nodes(style.nodes)),
    );
    meter.share(10, |meter| thinker.inquiry.prove(Goal::BestMove, meter));
    if thinker.inquiry.analysis.reaches(Goal::BestMove) {
        return thinker.prefer(rng.u64(..), meter);
    }
    let scores = thinker.score(&thinker.inquiry.analysis.best_moves(), BREADTH, rng.u64(..), meter);
    let blurred =
        scores.leads.into_iter().take(BREADTH).map(|(cell, lead)| (cell, lead + rng.i32(0..=style.blur)));
    random::pick(&random::best(blurred), &mut rng)
}
