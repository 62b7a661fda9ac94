//! The order in which the search tries moves, and how much less deeply it looks at the later ones.

use super::arena::Arena;
use crate::cell_set::{CellSet, Spot};
use crate::scores::{LEAD_SCALE, Lead};

/// Depth counts in these parts of a move.
pub(super) const PLY: i32 = 16;

/// The depth taken from a move whose odds of being best are e times less than the favourite's.
const DOUBT_PER_ODDS: i32 = 13;
/// At this depth, doubts count double.
const DOUBLING_DEPTH: i32 = 12 * PLY;
/// The most that a move's record elsewhere adds to its urge, or takes from it.
const MOST_HISTORY: Lead = 330;
/// A result at this depth would replace a move's whole record, but none counts as more than half that deep.
const HISTORY_DEPTH: i32 = 16 * PLY;

/// The depth to take from a move that has `earlier` moves before it, and an urge `gap` below the highest.
pub(super) fn reduction<A: Arena>(gap: Lead, earlier: u32, depth: i32) -> i32 {
    let doubt = DOUBT_PER_ODDS * gap / LEAD_SCALE + A::DOUBT_PER_RANK * (earlier + 1).ilog2() as i32;
    doubt + doubt * depth.max(0) / DOUBLING_DEPTH
}

pub(super) struct Ranked {
    pub(super) spot: Spot,
    pub(super) is_first: bool,
    pub(super) reduction: i32,
}

pub(super) struct Moves {
    /// Those of every position on the search's path, each as its urge above its cell.
    ranked: Vec<i32>,
    /// By the parity of the ply and the cell: how well that move has done elsewhere in this search.
    history: [[Lead; 256]; 2],
}

impl Default for Moves {
    fn default() -> Self {
        Self { ranked: Vec::new(), history: [[0; 256]; 2] }
    }
}

/// How far one position has got through its moves.
pub(super) struct List {
    start: usize,
    favourite: Option<Spot>,
    /// These are ranked only once the favourite has failed.
    unranked: CellSet,
    highest: Lead,
    tried: u32,
}

impl Moves {
    pub(super) fn begin(&self, arena: &impl Arena, favourite: Option<Spot>) -> List {
        let unranked = arena.candidates();
        let favourite = favourite.filter(|&spot| unranked.contains(spot));
        List { start: self.ranked.len(), favourite, unranked, highest: Lead::MIN, tried: 0 }
    }

    pub(super) fn next<A: Arena>(&mut self, list: &mut List, arena: &mut A, depth: i32) -> Option<Ranked> {
        let earlier = list.tried;
        list.tried += 1;
        if let (0, Some(spot)) = (earlier, list.favourite) {
            return Some(Ranked { spot, is_first: true, reduction: 0 });
        }
        if !list.unranked.is_empty() {
            let history = &self.history[arena.plies() % 2];
            arena.urges(std::mem::take(&mut list.unranked), |spot, urge| {
                let urge = urge + history[usize::from(spot)];
                list.highest = list.highest.max(urge);
                if Some(spot) != list.favourite {
                    self.ranked.push(urge << 8 | i32::from(spot));
                }
            });
        }
        // Few moves are ever tried, so finding each beats sorting them all.
        let rest = &self.ranked[list.start..];
        let entry = rest.iter().copied().max()?;
        self.ranked.swap_remove(list.start + rest.iter().position(|&other| other == entry)?);
        let reduction = reduction::<A>(list.highest - (entry >> 8), earlier, depth);
        Some(Ranked { spot: entry as Spot, is_first: earlier == 0, reduction })
    }

    /// Records how a move did, for the other positions in which it can be played.
    pub(super) fn note(&mut self, plies: usize, spot: Spot, depth: i32, was_good: bool) {
        let record = &mut self.history[plies % 2][usize::from(spot)];
        let verdict = if was_good { MOST_HISTORY } else { -MOST_HISTORY };
        *record += (verdict - *record) * (depth + PLY).min(HISTORY_DEPTH / 2) / HISTORY_DEPTH;
    }

    pub(super) fn end(&mut self, list: List) {
        self.ranked.truncate(list.start);
    }
}
