//! What the search remembers of a position.

use crate::cell_set::Spot;
use crate::scores::{Lead, MOST_ESTIMATED};
use crate::table::Table;

/// The lead of a side that has won. Each single move still to come takes one from it.
pub(super) const WON: Lead = 30_000;
/// No cell is in the sixteenth row.
const NO_SPOT: Spot = Spot::MAX;

/// 8 MiB at most.
pub(super) type Memory = Table<Option<Memo>, 19>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exactly,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Memo {
    lead: i16,
    estimate: i16,
    depth: i16,
    best: Spot,
    bound: Bound,
}

/// A search's result, for a position `plies` from the root.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) lead: Lead,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Option<Spot>,
    /// The network's own lead.
    pub(super) estimate: Lead,
}

pub(super) const fn is_decisive(lead: Lead) -> bool {
    lead.abs() > MOST_ESTIMATED
}

/// A win counts its moves from the root, but is stored counting from its own position.
const fn shifted(lead: Lead, plies: Lead) -> Lead {
    if is_decisive(lead) { lead + lead.signum() * plies } else { lead }
}

impl Finding {
    pub(super) fn recall(memory: &Memory, key: u64, plies: Lead) -> Option<Self> {
        memory.get(key).map(|memo| Self {
            lead: shifted(memo.lead.into(), -plies),
            bound: memo.bound,
            depth: memo.depth.into(),
            best: Some(memo.best).filter(|&spot| spot != NO_SPOT),
            estimate: memo.estimate.into(),
        })
    }

    /// The network's opinion alone. The mover may still have a winning run.
    pub(super) const fn at_a_glance(estimate: Lead) -> Self {
        Self { lead: estimate, bound: Bound::AtLeast, depth: 0, best: None, estimate }
    }

    pub(super) fn is_a_glance(self) -> bool {
        self.depth == 0 && self.bound == Bound::AtLeast
    }

    pub(super) fn store(self, memory: &mut Memory, key: u64, plies: Lead) {
        *memory.entry(key) = Some(Memo {
            lead: shifted(self.lead, plies) as i16,
            estimate: self.estimate as i16,
            depth: self.depth as i16,
            best: self.best.unwrap_or(NO_SPOT),
            bound: self.bound,
        });
    }

    /// Whether a search between these leads could learn nothing more.
    pub(super) const fn settles(self, depth: i32, alpha: Lead, beta: Lead) -> bool {
        let is_deep_enough = self.depth >= depth;
        match self.bound {
            Bound::Exactly => is_deep_enough || is_decisive(self.lead),
            Bound::AtLeast => self.lead >= beta && (is_deep_enough || self.lead > MOST_ESTIMATED),
            Bound::AtMost => self.lead <= alpha && (is_deep_enough || self.lead < -MOST_ESTIMATED),
        }
    }
}
