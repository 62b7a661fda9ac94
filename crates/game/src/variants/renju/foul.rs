//! The moves that Renju forbids the first side, by the definitions of the Renju International Federation.

use crate::dimensions::Dimensions;
use crate::line::DIRECTIONS;
use crate::{Cell, Rules, Side};

const ROWS: usize = Dimensions::MAX_SIDE as usize;
/// How far along a line a mark can matter: a five reaches four cells, and the next could make it an overline.
const REACH: i32 = 5;
const FIVE: u16 = 0b1_1111;
const MIDDLE: u16 = 1 << REACH;

/// Why Renju forbids a move of the first side. A move that makes exactly five is never forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    /// Six or more in a row.
    #[error("an overline")]
    Overline,
    /// Two fours, which may lie on one line.
    #[error("a double four")]
    DoubleFour,
    /// Two threes, each of which an allowed move could make an open four.
    #[error("a double three")]
    DoubleThree,
}

/// The marks of a Renju board, as a bitboard. It is public so that the engine's searches use this same rule.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RenjuBoard {
    dimensions: Dimensions,
    /// For each row, the columns that hold a mark of the first side, and those that are empty.
    first: [u32; ROWS],
    empty: [u32; ROWS],
}

impl RenjuBoard {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self::of_size(rules.dimensions())
    }

    pub(super) const fn of_size(dimensions: Dimensions) -> Self {
        Self { dimensions, first: [0; ROWS], empty: [(1 << dimensions.width) - 1; ROWS] }
    }

    /// Places a mark of `side` on an empty cell, or takes it off again.
    pub const fn toggle(&mut self, side: Side, cell: Cell) {
        let (row, bit) = (cell.row() as usize, 1 << cell.column());
        self.empty[row] ^= bit;
        if matches!(side, Side::First) {
            self.first[row] ^= bit;
        }
    }

    /// Why the first side may not play on `cell`, which is empty.
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        let lines = self.lines_through(cell);
        if lines.iter().any(|line| line.has_five()) {
            None
        } else if lines.iter().any(|line| line.has_overline()) {
            Some(Foul::Overline)
        } else if lines.iter().map(|line| line.fours()).sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else {
            (has_two_threes(&lines) && self.real_threes(cell, &lines) > 1).then_some(Foul::DoubleThree)
        }
    }

    /// Whether `cell` makes two threes if false ones count too. Only such a move can become forbidden by a
    /// further mark of the second side.
    pub fn looks_like_double_three(&self, cell: Cell) -> bool {
        has_two_threes(&self.lines_through(cell))
    }

    /// Whether `cell` would still be allowed after any two more marks elsewhere. Every foul needs four marks in
    /// line with its cell.
    pub fn stays_allowed(&self, cell: Cell) -> bool {
        self.lines_through(cell).iter().map(|line| (line.own & !MIDDLE).count_ones()).sum::<u32>() < 2
    }

    fn real_threes(&self, cell: Cell, lines: &[LineView; 4]) -> usize {
        let mut after = *self;
        after.toggle(Side::First, cell);
        // A move that makes five has won, and makes no open four.
        let is_playable = |next: Cell| {
            !after.lines_through(next).iter().any(|line| line.has_five()) && after.foul(next).is_none()
        };
        let is_real = |&(line, direction): &(&LineView, (i32, i32))| {
            line.open_four_steps().filter_map(|steps| self.step(cell, direction, steps)).any(is_playable)
        };
        lines.iter().zip(DIRECTIONS).filter(is_real).count()
    }

    fn lines_through(&self, cell: Cell) -> [LineView; 4] {
        DIRECTIONS.map(|direction| {
            let mut line = LineView { own: 0, empty: 0 };
            for steps in -REACH..=REACH {
                if let Some(other) = self.step(cell, direction, steps) {
                    let bit =
                        |rows: &[u32; ROWS]| (rows[usize::from(other.row())] >> other.column() & 1) as u16;
                    line.own |= bit(&self.first) << (steps + REACH);
                    line.empty |= bit(&self.empty) << (steps + REACH);
                }
            }
            LineView { own: line.own | MIDDLE, empty: line.empty & !MIDDLE }
        })
    }

    fn step(&self, cell: Cell, (right, down): (i32, i32), steps: i32) -> Option<Cell> {
        self.dimensions.cell(i32::from(cell.column()) + right * steps, i32::from(cell.row()) + down * steps)
    }
}

fn has_two_threes(lines: &[LineView; 4]) -> bool {
    lines.iter().filter(|line| line.open_four_steps().next().is_some()).count() > 1
}

/// Eleven cells of one line, a bit each, with the first side's new mark in the middle.
#[derive(Clone, Copy)]
struct LineView {
    own: u16,
    empty: u16,
}

impl LineView {
    /// Whether the five cells from bit `start` could become exactly five, and lack this many marks.
    fn lacks(self, start: i32, marks: u32) -> bool {
        let (cells, flanks) = (FIVE << start, 0b100_0001 << (start - 1));
        (self.own | self.empty) & cells == cells
            && self.own & flanks == 0
            && (self.empty & cells).count_ones() == marks
    }

    /// Whether the four cells after bit `start` could become an open four, and lack this many marks.
    fn open_four_lacks(self, start: i32, marks: u32) -> bool {
        let ends = 0b10_0001 << start;
        self.empty & ends == ends && self.lacks(start, marks + 1) && self.lacks(start + 1, marks + 1)
    }

    fn has_five(self) -> bool {
        (1..=REACH).any(|start| self.lacks(start, 0))
    }

    fn has_overline(self) -> bool {
        (0..=REACH).any(|start| self.own >> start & 0b11_1111 == 0b11_1111)
    }

    /// An open four has two ways to make five, but is one four.
    fn fours(self) -> usize {
        let ways = (1..=REACH).filter(|&start| self.lacks(start, 1)).count();
        ways - (1..REACH).filter(|&start| self.open_four_lacks(start, 0)).count()
    }

    /// The cells that would make an open four, as steps from the middle.
    fn open_four_steps(self) -> impl Iterator<Item = i32> {
        let gap = move |start: i32| (self.empty & 0b1_1110 << start).trailing_zeros() as i32 - REACH;
        (1..REACH).filter(move |&start| self.open_four_lacks(start, 1)).map(gap)
    }
}
