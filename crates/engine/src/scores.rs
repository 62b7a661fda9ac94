//! What the searches that estimate are asked, and what they answer. None of it is proof.

use tictactoe_game::{Cell, Rules};

use crate::budget::Meter;
use crate::kind::Lasting;

/// How far a side is ahead: the log-odds of its share of the points, times [`LEAD_SCALE`].
pub(crate) type Lead = i32;

/// The lead at which a side expects e times the other's points.
pub(crate) const LEAD_SCALE: Lead = 200;
/// A greater lead than this comes from a line of play that ends the game.
pub(crate) const MOST_ESTIMATED: Lead = 20 * LEAD_SCALE;

/// The share of the points, from 0 to 1. The standard library's `exp` differs between platforms.
pub(crate) fn share_of(lead: Lead) -> f32 {
    1.0 / (1.0 + libm::expf(-lead as f32 / LEAD_SCALE as f32))
}

#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    /// The legal moves to choose from.
    pub(crate) moves: &'a [Cell],
    /// How many of the best need a lead. Each one more takes from the depth.
    pub(crate) breadth: usize,
    /// Orders the moves that look alike.
    pub(crate) seed: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// Some of the moves with the mover's lead after each, best first.
    pub(crate) leads: Vec<(Cell, Lead)>,
    /// How play should go on after the best.
    pub(crate) replies: Vec<Cell>,
}

/// A search for one rule set. It keeps what it learns, so asking again goes on from there.
pub(crate) trait Scorer: Send + Sync {
    /// Scores at least one move, however little of `meter` is left.
    fn score(&mut self, position: &Lasting, question: Question<'_>, meter: &mut Meter<'_>) -> Scores;
}

/// The scorer that lasts from move to move. It is made when first needed, as solved boards never need it.
#[derive(Default)]
pub(crate) struct KeptScorer(Option<(Rules, Box<dyn Scorer>)>);

impl KeptScorer {
    pub(crate) fn keep_only_for(&mut self, rules: Rules) {
        self.0.take_if(|(own, _)| *own != rules);
    }

    pub(crate) fn or_make(
        &mut self,
        rules: Rules,
        make: impl FnOnce() -> Box<dyn Scorer>,
    ) -> &mut dyn Scorer {
        &mut *self.0.get_or_insert_with(|| (rules, make())).1
    }
}
