//! The wins, losses and forced moves that can be read from the board's threats without searching.

use super::board::{Lane, PatternBoard};
use super::geometry::along;
use super::threat::{Threat, makes_four};
use crate::families::flat::lines::LineRule;
use crate::search::StaticResult;
use crate::util::bits::bits;
use crate::util::square::{Square, SquareSet};

impl PatternBoard {
    #[inline]
    pub(super) fn static_result(&self) -> StaticResult {
        let (mover, other) = (self.state.mover, self.state.mover ^ 1);
        let completing = self.cells(mover, Threat::Five);
        if completing == self.state.empty {
            return match (completing.first(), self.line_rule) {
                (None, _) => StaticResult::Drawn,
                (Some(square), LineRule::Wins) => StaticResult::Wins(1, square),
                (Some(square), LineRule::Loses) => StaticResult::Loses(1, square),
            };
        }
        if self.line_rule == LineRule::Loses {
            return StaticResult::Open;
        }
        if let Some(square) = completing.first() {
            return StaticResult::Wins(1, square);
        }
        let blocks = self.cells(other, Threat::Five);
        if let Some(square) = blocks.first() {
            return if blocks.has_several() {
                StaticResult::Loses(2, square)
            } else {
                StaticResult::Forced(square)
            };
        }
        if let Some(square) = self.cells(mover, Threat::OpenFour).first() {
            return StaticResult::Wins(3, square);
        }
        let forks = self.cells(mover, Threat::FourThree) | self.cells(mover, Threat::DoubleThree);
        match forks.first() {
            Some(square) if self.fours(other).is_empty() => StaticResult::Wins(5, square),
            _ => StaticResult::Open,
        }
    }

    /// The cells on which `side` would force a reply.
    pub(super) fn fours(&self, side: usize) -> SquareSet {
        self.strong_fours(side) | self.cells(side, Threat::LoneFour) | self.cells(side, Threat::OpenFour)
    }

    /// The fours that may lead on to another four.
    pub(super) fn strong_fours(&self, side: usize) -> SquareSet {
        self.cells(side, Threat::SupportedFour) | self.cells(side, Threat::FourThree)
    }

    /// Whether the other side threatens to make an open four.
    pub(super) fn faces_threat(&self) -> bool {
        self.line_rule == LineRule::Wins && !self.cells(self.state.mover ^ 1, Threat::OpenFour).is_empty()
    }

    /// The moves worth searching in an [open](StaticResult::Open) position. If there are none, the mover
    /// loses in four plies.
    pub(super) fn candidates(&self) -> SquareSet {
        let (mover, other) = (self.state.mover, self.state.mover ^ 1);
        match self.line_rule {
            LineRule::Loses => self.state.empty & !self.cells(mover, Threat::Five),
            LineRule::Wins if self.faces_threat() => {
                let threats = self.cells(other, Threat::OpenFour).iter();
                threats.fold(self.fours(other), |all, square| all & self.defences(other, square))
                    | self.fours(mover)
            }
            LineRule::Wins => self.state.empty & self.state.near,
        }
    }

    /// The cells that stop `side` from making its open four at `square`: that one, and the gaps in those
    /// lines.
    fn defences(&self, side: usize, square: Square) -> SquareSet {
        let mut cells = self.seen_from(side, square, |lane| makes_four(lane.pattern.tally));
        cells.insert(square);
        cells
    }

    /// The empty cells that `side` sees from `square`, along the lanes that are `wanted`.
    pub(super) fn seen_from(&self, side: usize, square: Square, wanted: impl Fn(&Lane) -> bool) -> SquareSet {
        let mut cells = SquareSet::default();
        for (line, lane) in self.lanes(square, side).iter().enumerate().filter(|(_, lane)| wanted(lane)) {
            bits(lane.rays.gaps()).for_each(|bit| cells.insert(along(square, line, bit)));
        }
        cells
    }
}
