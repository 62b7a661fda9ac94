//! Choosing a move: proofs first, then estimates among the moves that the proofs cannot tell apart.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Status};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::inquiry::Inquiry;
use crate::scores::{KeptScorer, Question, Scores};
use crate::{Value, random};

/// Both kinds of search, turned to one position.
pub(crate) struct Thinker<'a> {
    pub(crate) inquiry: &'a mut Inquiry,
    pub(crate) scorer: &'a mut KeptScorer,
}

impl Thinker<'_> {
    pub(crate) fn best_move(&mut self, seed: u64, meter: &mut Meter<'_>) -> Option<Cell> {
        meter.share(self.inquiry.expert.worth_of_proofs(), |meter| self.inquiry.prove(Goal::BestMove, meter));
        let cell = self.prefer(seed, meter)?;
        if self.inquiry.analysis.reaches(Goal::BestMove) || !meter.has_time() {
            return Some(cell);
        }
        // The estimates stop early when they see the end, which leaves time to prove it.
        meter.share(80, |meter| self.inquiry.prove(Goal::BestMove, meter));
        if self.inquiry.analysis.best_moves().contains(&cell) { Some(cell) } else { self.prefer(seed, meter) }
    }

    /// The most promising of the best moves so far.
    pub(crate) fn prefer(&mut self, seed: u64, meter: &mut Meter<'_>) -> Option<Cell> {
        let Inquiry { position, expert, analysis, .. } = &*self.inquiry;
        let (mut equals, value) = (analysis.best_moves(), analysis.value()?);
        if value == (Value::Loss { plies: 2 }) {
            // Nothing helps, but ignoring every threat would look like a fault.
            equals = random::best(equals.into_iter().map(|cell| (cell, -winning_replies(position, cell))));
        }
        match value {
            _ if equals.len() == 1 => {}
            _ if expert.is_solved() => equals = expert.traps(&equals),
            Value::Win { .. } | Value::Loss { plies: ..=2 } => {}
            _ => return self.score(&equals, 1, seed, meter).leads.first().map(|&(cell, _)| cell),
        }
        random::pick(&equals, &mut Rng::with_seed(seed))
    }

    pub(crate) fn score(
        &mut self,
        moves: &[Cell],
        breadth: usize,
        seed: u64,
        meter: &mut Meter<'_>,
    ) -> Scores {
        self.inquiry.expert.score(self.scorer, Question { moves, breadth, seed }, meter)
    }
}

fn winning_replies(position: &Position, cell: Cell) -> i32 {
    let after = |position: &Position, cell| {
        let mut next = position.clone();
        next.play(cell).ok().map(|()| next)
    };
    let Some(next) = after(position, cell) else { return 0 };
    let wins = |end: &Position| matches!(end.status(), Status::Won { winner, .. } if Some(*winner) == next.to_move());
    next.legal_moves().filter_map(|reply| after(&next, reply)).filter(wins).count() as i32
}
