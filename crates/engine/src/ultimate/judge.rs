//! The network's opinion of an Ultimate position, worked out from how it differs from the last one judged.

use super::board::{Bitboard, Move};
use super::features::{Boards, FEATURES, Features};
use crate::network::{Activity, Network};
use crate::scores::Lead;

pub(super) const VECTORS: usize = 4;
/// Each cell is ranked by weights of its own.
pub(super) const URGES: usize = 81;
const ROWS: usize = FEATURES.next_power_of_two();

pub(super) struct Judge {
    network: Box<Network<VECTORS, ROWS>>,
    features: [Features; 2],
    /// The sum of their rows.
    sum: Activity<VECTORS>,
}

impl Judge {
    pub(super) fn new(weights: Option<&[u8]>) -> Self {
        let network = Network::read(weights.unwrap_or(include_bytes!("../../weights/ultimate.bin")), URGES);
        Self { sum: network.sum_of([&[], &[]]), network, features: Default::default() }
    }

    #[inline(always)]
    pub(super) fn of(&mut self, board: &Bitboard, boards: &Boards) -> Opinion<'_> {
        for side in 0..2 {
            let (old, new) = (&self.features[side], boards.features(board, side));
            new.beyond(old, |feature| self.network.add(&mut self.sum, side, feature));
            old.beyond(&new, |feature| self.network.remove(&mut self.sum, side, feature));
            self.features[side] = new;
        }
        Opinion { network: &self.network, activity: self.sum.clipped(), mover: board.mover }
    }
}

pub(super) struct Opinion<'a> {
    network: &'a Network<VECTORS, ROWS>,
    activity: Activity<VECTORS>,
    mover: usize,
}

impl Opinion<'_> {
    pub(super) fn lead(&self) -> Lead {
        self.network.lead(&self.activity, self.mover)
    }

    pub(super) fn urge(&self, played: Move) -> Lead {
        self.network.urge(&self.activity, self.mover, played.number().into())
    }
}
