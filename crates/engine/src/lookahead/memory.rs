//! What the search remembers of a position.

use super::moves::PLY;
use crate::cell_set::Spot;
use crate::scores::{Lead, MOST_ESTIMATED};
use crate::table::Table;

/// The lead of a side that has won. Each single move still to come takes one from it.
pub(super) const WON: Lead = 30_000;
/// No cell is in the sixteenth row.
const NO_SPOT: Spot = Spot::MAX;

/// Depths are stored in these steps, to fit a byte.
const DEPTH_STEP: i32 = PLY / 4;

#[derive(Default)]
pub(super) struct Memory {
    /// 8 MiB at most.
    table: Table<Option<Memo>, 19>,
    /// Counts the positions searched from.
    age: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exactly,
    AtLeast,
}

#[derive(Clone, Copy)]
struct Memo {
    lead: i16,
    estimate: i16,
    depth: u8,
    age: u8,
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

impl Memory {
    /// From now on, what was found before gives way to anything new.
    pub(super) const fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(super) fn recall(&self, key: u64, plies: Lead) -> Option<Finding> {
        self.table.get(key).map(|memo| Finding {
            lead: shifted(memo.lead.into(), -plies),
            bound: memo.bound,
            depth: i32::from(memo.depth) * DEPTH_STEP,
            best: Some(memo.best).filter(|&spot| spot != NO_SPOT),
            estimate: memo.estimate.into(),
        })
    }

    /// It is dropped if its place holds a deeper finding of the same search.
    pub(super) fn store(&mut self, key: u64, plies: Lead, finding: Finding) {
        let depth = u8::try_from((finding.depth + DEPTH_STEP - 1) / DEPTH_STEP).unwrap_or(u8::MAX);
        if self.table.rival(key).is_none_or(|rival| rival.age != self.age || rival.depth <= depth) {
            *self.table.entry(key) = Some(Memo {
                lead: shifted(finding.lead, plies) as i16,
                estimate: finding.estimate as i16,
                depth,
                age: self.age,
                best: finding.best.unwrap_or(NO_SPOT),
                bound: finding.bound,
            });
        }
    }
}

impl Finding {
    /// The network's opinion alone. The mover may still have a winning run.
    pub(super) const fn at_a_glance(estimate: Lead) -> Self {
        Self { lead: estimate, bound: Bound::AtLeast, depth: 0, best: None, estimate }
    }

    pub(super) fn is_a_glance(self) -> bool {
        self.depth == 0 && self.bound == Bound::AtLeast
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
