//! What the threats on the board leave for the side to move.

use super::board::{Board, Lane};
use super::geometry::along;
use super::threat::{Threat, makes_four};
use crate::bits::bits;
use crate::cell_set::{CellSet, Spot};
use crate::flat::Line;
use crate::lookahead::Situation;

impl Board {
    #[inline]
    pub(super) fn situation(&self) -> Situation {
        let (mover, other) = (self.state.mover, self.state.mover ^ 1);
        let completing = self.cells(mover, Threat::Five);
        if completing == self.state.empty {
            return match (completing.first(), self.line) {
                (None, _) => Situation::Drawn,
                (Some(spot), Line::Wins) => Situation::Wins(1, spot),
                (Some(spot), Line::Loses) => Situation::Loses(1, spot),
            };
        }
        if self.line == Line::Loses {
            return Situation::Open;
        }
        if let Some(spot) = completing.first() {
            return Situation::Wins(1, spot);
        }
        let blocks = self.cells(other, Threat::Five);
        if let Some(spot) = blocks.first() {
            return if blocks.has_several() { Situation::Loses(2, spot) } else { Situation::Forced(spot) };
        }
        if let Some(spot) = self.cells(mover, Threat::OpenFour).first() {
            return Situation::Wins(3, spot);
        }
        let forks = self.cells(mover, Threat::FourThree) | self.cells(mover, Threat::DoubleThree);
        match forks.first() {
            Some(spot) if self.fours(other).is_empty() => Situation::Wins(5, spot),
            _ => Situation::Open,
        }
    }

    /// The cells on which `side` would force a reply.
    pub(super) fn fours(&self, side: usize) -> CellSet {
        self.strong_fours(side) | self.cells(side, Threat::LoneFour) | self.cells(side, Threat::OpenFour)
    }

    /// The fours after which there may be more.
    pub(super) fn strong_fours(&self, side: usize) -> CellSet {
        self.cells(side, Threat::BackedFour) | self.cells(side, Threat::FourThree)
    }

    /// Whether the other side would make an open four next.
    pub(super) fn is_pressed(&self) -> bool {
        self.line == Line::Wins && !self.cells(self.state.mover ^ 1, Threat::OpenFour).is_empty()
    }

    /// The moves worth a search in an [open](Situation::Open) position. With none, it loses in four.
    pub(super) fn candidates(&self) -> CellSet {
        let (mover, other) = (self.state.mover, self.state.mover ^ 1);
        match self.line {
            Line::Loses => self.state.empty & !self.cells(mover, Threat::Five),
            Line::Wins if self.is_pressed() => {
                let threats = self.cells(other, Threat::OpenFour).iter();
                threats.fold(self.fours(other), |all, spot| all & self.spoilers(other, spot))
                    | self.fours(mover)
            }
            Line::Wins => self.state.empty & self.state.near,
        }
    }

    /// `spot`, and the empty cells of the lines in which `side` would make a four there.
    fn spoilers(&self, side: usize, spot: Spot) -> CellSet {
        let mut cells = self.seen_from(side, spot, |lane| makes_four(lane.pattern.tally));
        cells.insert(spot);
        cells
    }

    /// The empty cells that `side` sees from `spot`, along the lanes that are `wanted`.
    pub(super) fn seen_from(&self, side: usize, spot: Spot, wanted: impl Fn(&Lane) -> bool) -> CellSet {
        let mut cells = CellSet::default();
        for (line, lane) in self.lanes(spot, side).iter().enumerate().filter(|(_, lane)| wanted(lane)) {
            bits(lane.rays.gaps()).for_each(|bit| cells.insert(along(spot, line, bit)));
        }
        cells
    }
}
