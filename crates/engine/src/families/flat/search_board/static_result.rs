//! The wins, losses and forced moves that can be read from the board's threats without searching.

use super::board::{SIDES, ThreatBoard};
use super::line::{FOUR, SUPPORT};
use super::threat::Threat;
use crate::families::flat::lines::LineRule;
use crate::search::StaticResult;
use crate::util::bits::bits;
use crate::util::square::{Square, SquareSet};

impl ThreatBoard {
    #[inline]
    pub(super) fn static_result(&self) -> StaticResult {
        let (mover, other) = (self.mover, self.mover ^ 1);
        let completing = self.cells(mover, Threat::Five);
        if completing == self.empty {
            return match (completing.first(), self.line_rule) {
                (None, _) => StaticResult::Drawn,
                (Some(square), LineRule::Loses) => StaticResult::Loses(1, square),
                (Some(square), _) => StaticResult::Wins(1, square),
            };
        }
        if self.line_rule == LineRule::Loses {
            return StaticResult::Open;
        }
        if let Some(square) = completing.first() {
            return StaticResult::Wins(1, square);
        }
        let is_restricted = self.fouls.restrict(SIDES[mover]);
        if is_restricted && self.empty.iter().all(|square| self.is_forbidden(mover, square)) {
            return StaticResult::Drawn;
        }
        let blocks = self.cells(other, Threat::Five);
        if let Some(square) = blocks.first() {
            return if blocks.has_several() || is_restricted && self.is_forbidden(mover, square) {
                StaticResult::Loses(2, square)
            } else {
                StaticResult::Forced(square)
            };
        }
        if let Some(square) = self.open_fours(mover).first() {
            return StaticResult::Wins(3, square);
        }
        let forks = self.cells(mover, Threat::FourThree) | self.cells(mover, Threat::DoubleThree);
        match forks.first() {
            // In Renju the first side's double three is a foul, and the three beside its four may be false.
            Some(square) if !is_restricted && self.fours(other).is_empty() => StaticResult::Wins(5, square),
            _ => StaticResult::Open,
        }
    }

    /// Those of `cells` that `side` may play.
    #[inline]
    pub(super) fn allowed(&self, side: usize, cells: SquareSet) -> SquareSet {
        if !self.fouls.restrict(SIDES[side & 1]) {
            return cells;
        }
        let suspects = cells & self.suspects(side);
        cells
            & !SquareSet::from_iter(
                suspects.iter().filter(|&square| self.fouls.forbid(SIDES[side & 1], square)),
            )
    }

    fn is_forbidden(&self, side: usize, square: Square) -> bool {
        self.suspects(side).contains(square) && self.fouls.forbid(SIDES[side & 1], square)
    }

    /// The only cells that can be forbidden, which spares the slow check everywhere else.
    fn suspects(&self, side: usize) -> SquareSet {
        self.cells(side, Threat::OpenFour)
            | self.cells(side, Threat::FourThree)
            | self.cells(side, Threat::DoubleThree)
    }

    fn open_fours(&self, side: usize) -> SquareSet {
        self.allowed(side, self.cells(side, Threat::OpenFour))
    }

    /// The fours that a VCF of `side` should try. In Renju any four may force the first side onto a forbidden cell.
    pub(super) fn vcf_moves(&self, side: usize) -> SquareSet {
        if self.fouls.restrict(SIDES[!side & 1]) && !self.allowed_everywhere(side ^ 1) {
            return self.fours(side);
        }
        self.allowed(side, self.strong_fours(side))
    }

    fn allowed_everywhere(&self, side: usize) -> bool {
        self.suspects(side).iter().all(|square| !self.fouls.forbid(SIDES[side & 1], square))
    }

    /// The cells on which `side` would force a reply, whether or not it may play there.
    pub(super) fn fours(&self, side: usize) -> SquareSet {
        self.cells(side, Threat::Four)
            | self.cells(side, Threat::FourThree)
            | self.cells(side, Threat::OpenFour)
    }

    /// The fours that may lead on to another four.
    fn strong_fours(&self, side: usize) -> SquareSet {
        let mut strong = self.cells(side, Threat::FourThree);
        for square in self.cells(side, Threat::Four).iter() {
            let threats = self.line_threats(side, square).into_iter().fold(0, |all, line| all | line);
            strong.toggle_if(threats & SUPPORT != 0, square);
        }
        strong
    }

    /// Whether the other side threatens to make an open four.
    pub(super) fn faces_threat(&self) -> bool {
        self.line_rule != LineRule::Loses && !self.open_fours(self.mover ^ 1).is_empty()
    }

    /// The moves worth searching in an [open](StaticResult::Open) position. If there are none, the mover
    /// loses in four plies.
    pub(super) fn candidates(&self) -> SquareSet {
        let (mover, other) = (self.mover, self.mover ^ 1);
        let sensible = match self.line_rule {
            LineRule::Loses => self.empty & !self.cells(mover, Threat::Five),
            _ if self.faces_threat() => {
                let threats = self.open_fours(other).iter();
                threats.fold(self.fours(other), |all, square| all & self.defences(other, square))
                    | self.fours(mover)
            }
            _ => self.empty & self.near(),
        };
        self.allowed(mover, sensible)
    }

    /// The cells that stop `side` from making its open four at `square`: that one, and the gaps in those
    /// lines.
    fn defences(&self, side: usize, square: Square) -> SquareSet {
        let mut cells = self.seen_from(side, square, |threats| threats & FOUR != 0);
        cells.insert(square);
        cells
    }

    /// The empty cells that `side` sees from `square`, along the lines whose threats there are `wanted`.
    pub(super) fn seen_from(&self, side: usize, square: Square, wanted: impl Fn(u32) -> bool) -> SquareSet {
        let mut cells = SquareSet::default();
        for (crossing, line) in self.lines_through(square) {
            if wanted(line.threats_at(side, crossing.place)) {
                let view = line.view(side, crossing.place, self.in_a_row - 1) & line.empty;
                bits(view).for_each(|place| cells.insert(crossing.square_at(square, place)));
            }
        }
        cells
    }
}
