//! Alpha-beta that looks deeper into the moves that the network likes.

use super::arena::{Arena, Situation};
use super::memory::{Bound, Finding, Memory, WON, is_decisive};
use super::moves::{Moves, PLY, Ranked};
use crate::budget::{Meter, Stopped};
use crate::cell_set::Spot;
use crate::scores::{Lead, MOST_ESTIMATED};

/// A position costs about as much as this many nodes of the other searches.
const NODE_COST: u64 = 2;

pub(super) type Searched = Result<Lead, Stopped>;

/// After [`Stopped`], the arena is left where the search was.
pub(super) struct Search<'a, 'clock, A> {
    pub(super) arena: &'a mut A,
    pub(super) memory: &'a mut Memory,
    pub(super) meter: &'a mut Meter<'clock>,
    pub(super) moves: Moves,
}

impl<A: Arena> Search<'_, '_, A> {
    /// The lead after playing `spot`, if it is between `alpha` and `beta`, and otherwise a bound beyond them.
    pub(super) fn after(&mut self, spot: Spot, depth: i32, alpha: Lead, beta: Lead) -> Searched {
        self.arena.play(spot);
        let lead = -self.search(depth, -beta, -alpha)?;
        self.arena.undo();
        Ok(lead)
    }

    /// Looks briefly at whether `spot` beats `alpha`, and at full depth only if it seems to.
    pub(super) fn challenge(&mut self, spot: Spot, depth: i32, reduction: i32, alpha: Lead) -> Searched {
        self.arena.play(spot);
        let mut lead = -self.search(depth - reduction, -alpha - 1, -alpha)?;
        if lead > alpha && reduction > 0 && depth > 0 {
            lead = -self.search(depth, -alpha - 1, -alpha)?;
        }
        self.arena.undo();
        Ok(lead)
    }

    fn search(&mut self, depth: i32, alpha: Lead, beta: Lead) -> Searched {
        let (key, plies) = (self.arena.key(), self.arena.plies() as Lead);
        match self.arena.situation() {
            Situation::Wins(more, _) => return Ok(WON - plies - Lead::from(more)),
            Situation::Loses(more, _) => return Ok(plies + Lead::from(more) - WON),
            Situation::Drawn => return Ok(0),
            // It costs no depth, so no line of play ends in the middle of a threat.
            Situation::Forced(only) => return self.after(only, depth, alpha, beta),
            Situation::Open => self.meter.spend(NODE_COST)?,
        }
        // A sooner end is already known.
        if alpha >= WON - plies || beta <= plies - WON {
            return Ok(if alpha > 0 { alpha } else { beta });
        }
        let known = self.memory.recall(key, plies);
        // The expected line is always searched, so that the table holds all of it.
        let may_stop = depth <= 0 || alpha + 1 == beta;
        if let Some(known) = known.filter(|known| may_stop && known.settles(depth, alpha, beta)) {
            return Ok(known.lead);
        }

        let mut finding = known.unwrap_or_else(|| Finding::at_a_glance(self.arena.lead()));
        let is_safely_ahead =
            || !self.arena.is_pressed() && finding.estimate - A::SWING * (depth + PLY / 2) / PLY >= beta;
        if may_stop && finding.estimate >= beta && (depth <= 0 || !is_decisive(beta) && is_safely_ahead()) {
            self.memory.store(key, plies, finding);
            return Ok(finding.estimate);
        }
        if finding.is_a_glance() {
            finding.bound = Bound::Exactly;
            if let Some((first, more)) = self.arena.winning_run(self.meter)? {
                (finding.lead, finding.best) = (WON - plies - Lead::from(more), Some(first));
            }
        }
        if depth > 0 && !(finding.depth == 0 && is_decisive(finding.lead)) {
            finding = self.try_moves(Finding { depth, ..finding }, alpha, beta)?;
        }
        self.memory.store(key, plies, finding);
        // A deeper bound that settles nothing is no answer.
        Ok(if finding.depth > depth.max(0) { finding.estimate } else { finding.lead })
    }

    /// Completes `finding`, whose best move so far is tried first.
    fn try_moves(&mut self, mut finding: Finding, mut alpha: Lead, beta: Lead) -> Result<Finding, Stopped> {
        let depth = finding.depth - if self.arena.is_pressed() { A::PRESSED_COST } else { PLY };
        (finding.lead, finding.bound) = (self.arena.plies() as Lead + 4 - WON, Bound::AtMost);
        let mut list = self.moves.begin(self.arena, finding.best);
        while let Some(Ranked { spot, is_first, reduction }) = self.moves.next(&mut list, self.arena, depth) {
            // A loss stands only if every move has been tried.
            if depth - reduction < -PLY && finding.lead >= -MOST_ESTIMATED {
                break;
            }
            let bound = if is_first { None } else { Some(self.challenge(spot, depth, reduction, alpha)?) };
            let lead = match bound {
                Some(bound) if bound <= alpha || bound >= beta => bound,
                _ => self.after(spot, depth, alpha, beta)?,
            };
            self.moves.note(self.arena.plies(), spot, depth, lead > alpha);
            finding.lead = finding.lead.max(lead);
            if lead > alpha {
                (alpha, finding.best, finding.bound) = (lead, Some(spot), Bound::Exactly);
            }
            if lead >= beta {
                finding.bound = Bound::AtLeast;
                break;
            }
        }
        self.moves.end(list);
        Ok(finding)
    }
}
