//! The network's opinion of a board, worked out afresh only for the cells that have changed.

use std::mem::{replace, take};

use super::board::Board;
use crate::cell_set::Spot;
use crate::flat::Line;
use crate::network::{Activity, Network};
use crate::scores::Lead;

pub(super) const VECTORS: usize = 1;
/// Every cell is ranked by the same weights.
pub(super) const URGES: usize = 1;
const ROWS: usize = 512;

pub(super) struct Judge {
    network: Box<Network<VECTORS, ROWS>>,
    activities: Box<[Activity<VECTORS>; 256]>,
    pooled: Activity<VECTORS>,
    /// One for each position on the search's path that it has seen.
    looks: Vec<Look>,
    /// What those looks overwrote, as putting an activity back is quicker than working it out.
    old_spots: Vec<Spot>,
    old_activities: Vec<Activity<VECTORS>>,
}

struct Look {
    plies: usize,
    changes_before: usize,
    pooled_before: Activity<VECTORS>,
}

impl Judge {
    pub(super) fn new(line: Line, weights: Option<&[u8]>) -> Self {
        let built_in: &[u8] = match line {
            Line::Wins => include_bytes!("../../../weights/lines.bin"),
            Line::Loses => include_bytes!("../../../weights/misere.bin"),
        };
        Self {
            network: Network::read(weights.unwrap_or(built_in), URGES),
            activities: Box::new([Activity::NONE; 256]),
            pooled: Activity::NONE,
            looks: Vec::new(),
            old_spots: Vec::new(),
            old_activities: Vec::new(),
        }
    }

    /// For a board that has been set anew.
    pub(super) fn forget(&mut self) {
        self.rewind(0);
    }

    /// Looks at the board, for the questions that follow.
    pub(super) fn of(&mut self, board: &mut Board) -> Opinion<'_> {
        self.rewind(board.rewound_to() + 1);
        let unjudged = take(&mut board.state.unjudged);
        if !unjudged.is_empty() {
            let mut pooled = self.pooled;
            self.looks.push(Look {
                plies: board.plies(),
                changes_before: self.old_spots.len(),
                pooled_before: pooled,
            });
            for spot in unjudged.iter() {
                let mut activity = Activity::NONE;
                if board.state.empty.contains(spot) {
                    activity =
                        self.network.sum_of([&board.features(spot, 0), &board.features(spot, 1)]).clipped();
                }
                let old = replace(&mut self.activities[usize::from(spot)], activity);
                pooled.replace_part(&old, &activity);
                self.old_spots.push(spot);
                self.old_activities.push(old);
            }
            self.pooled = pooled;
        }
        Opinion { judge: self, mover: board.state.mover }
    }

    /// Undoes the looks at positions of `plies` or more.
    fn rewind(&mut self, plies: usize) {
        while let Some(look) = self.looks.pop_if(|look| look.plies >= plies) {
            let from = look.changes_before;
            for (&spot, old) in self.old_spots[from..].iter().zip(&self.old_activities[from..]) {
                self.activities[usize::from(spot)] = *old;
            }
            self.old_spots.truncate(from);
            self.old_activities.truncate(from);
            self.pooled = look.pooled_before;
        }
    }
}

pub(super) struct Opinion<'a> {
    judge: &'a Judge,
    mover: usize,
}

impl Opinion<'_> {
    pub(super) fn lead(&self) -> Lead {
        self.judge.network.lead(&self.judge.pooled, self.mover)
    }

    #[inline(always)]
    pub(super) fn urge(&self, spot: Spot) -> Lead {
        self.judge.network.urge(&self.judge.activities[usize::from(spot)], self.mover, 0)
    }
}
