//! Choosing a move: proofs first, then alpha-beta among the moves that the proofs cannot tell apart.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Status};

use crate::Value;
use crate::analysis::Goal;
use crate::budget::Meter;
use crate::proof_search::ProofSearch;
use crate::score::MAX_EVAL;
use crate::search::{CachedScorer, SearchRequest, SearchResult};
use crate::util::position::after;
use crate::util::random;

/// The proof search and the alpha-beta search for one position.
pub(crate) struct Searcher<'a> {
    pub(crate) proofs: &'a mut ProofSearch,
    pub(crate) scorer: &'a mut CachedScorer,
}

impl Searcher<'_> {
    pub(crate) fn best_move(&mut self, seed: u64, meter: &mut Meter<'_>) -> Option<Cell> {
        meter.share(self.proofs.engine.proof_percent(), |meter| self.proofs.prove(Goal::BestMove, meter));
        let cell = self.pick_among_best(seed, meter)?;
        if self.proofs.analysis.reaches(Goal::BestMove) || !meter.has_time() {
            return Some(cell);
        }
        // Alpha-beta stops early when it finds a forced result, which leaves time to prove it.
        meter.share(80, |meter| self.proofs.prove(Goal::BestMove, meter));
        if self.proofs.analysis.best_moves().contains(&cell) {
            Some(cell)
        } else {
            self.pick_among_best(seed, meter)
        }
    }

    /// The most promising of the moves that the proofs so far rank best.
    pub(crate) fn pick_among_best(&mut self, seed: u64, meter: &mut Meter<'_>) -> Option<Cell> {
        let ProofSearch { position, engine, analysis, .. } = &*self.proofs;
        let (mut equals, value) = (analysis.best_moves(), analysis.value()?);
        if value == (Value::Loss { plies: 2 }) {
            // Every move loses at once, but blocking nothing would look like a bug.
            // Trying every reply to every move would overrun a short clock on a big board.
            let threats = engine.threats();
            let merit = |cell: Cell| match &threats {
                Some(threats) => i32::from(threats.contains(&cell)),
                None => -winning_replies(position, cell),
            };
            equals = random::best(equals.into_iter().map(|cell| (cell, merit(cell))));
        }
        match value {
            _ if equals.len() == 1 => {}
            _ if engine.is_solved() => equals = engine.traps(&equals),
            Value::Win { .. } | Value::Loss { plies: ..=2 } => {}
            Value::Draw | Value::Loss { .. } | Value::Unknown => {
                return self.score(&equals, 1, seed, meter).scores.first().map(|&(cell, _)| cell);
            }
        }
        random::pick(&equals, &mut Rng::with_seed(seed))
    }

    pub(crate) fn score(
        &mut self,
        moves: &[Cell],
        multi_pv: usize,
        seed: u64,
        meter: &mut Meter<'_>,
    ) -> SearchResult {
        let result = self.proofs.engine.score(self.scorer, SearchRequest { moves, multi_pv, seed }, meter);
        self.proofs.expects_win = result.scores.first().is_some_and(|&(_, score)| score > MAX_EVAL);
        result
    }
}

/// How many replies to `cell` win at once.
fn winning_replies(position: &Position, cell: Cell) -> i32 {
    let Some(next) = after(position, &[cell]) else { return 0 };
    let wins = |end: &Position| matches!(end.status(), Status::Won { winner, .. } if Some(*winner) == next.to_move());
    next.legal_moves().filter_map(|reply| after(&next, &[reply])).filter(wins).count() as i32
}
