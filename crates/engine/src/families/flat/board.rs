//! The provers' board, which groups each side's open lines by how many marks they lack.

use tictactoe_game::{Position, Rules, Side};

use super::fouls::Fouls;
use super::lines::{LineRule, all_lines, flanks};
use crate::util::bits::bits;
use crate::util::hash::zobrist_key;
use crate::util::square::{SQUARES, Square, SquareSet, square, square_and_rank, with_rank};

/// Enough for the 1,368 lines of 20x20k3.
const LINE_WORDS: usize = 22;
const LACKING_COUNTS: usize = Rules::MAX_SIDE as usize + 1;

/// A number for every cell.
pub(super) type Weights = [i32; SQUARES];

#[derive(Clone, Copy, Default)]
struct LineSet {
    words: [u64; LINE_WORDS],
    count: i32,
}

impl LineSet {
    /// `change` is 1 to add the line and -1 to remove it.
    fn toggle(&mut self, line: usize, change: i32) {
        self.words[line / 64] ^= 1 << (line % 64);
        self.count += change;
    }
}

struct LineTally {
    cells: SquareSet,
    first: Square,
    step: Square,
    marks: [u8; 2],
    /// For each side, the marks that stop it from completing the line: the other's on it, and its own on a flank
    /// if that would make an overline.
    obstacles: [u8; 2],
}

pub(super) struct LineBoard {
    in_a_row: u8,
    lines: Vec<LineTally>,
    lines_through: Vec<Vec<u16>>,
    lines_flanked: Vec<Vec<u16>>,
    line_rule: LineRule,
    pub(super) fouls: Fouls,
    /// For each side, its unblocked lines by the number of marks that they lack.
    open: [[LineSet; LACKING_COUNTS]; 2],
    empty: SquareSet,
    key: u64,
}

impl LineBoard {
    pub(super) fn new(position: &Position, line_rule: LineRule) -> Self {
        let rules = position.rules();
        let mut board = Self {
            in_a_row: rules.in_a_row(),
            lines: Vec::new(),
            lines_through: vec![Vec::new(); SQUARES],
            lines_flanked: vec![Vec::new(); SQUARES],
            line_rule,
            fouls: Fouls::new(rules, line_rule),
            open: [[LineSet::default(); LACKING_COUNTS]; 2],
            empty: rules.cells().map(square).collect(),
            key: 0,
        };
        for (line, cells) in all_lines(rules).enumerate() {
            if line_rule.is_exact_for(Side::First) {
                for flank in flanks(rules, cells.clone()).into_iter().flatten() {
                    board.lines_flanked[usize::from(square(flank))].push(line as u16);
                }
            }
            let squares: Vec<Square> = cells.map(square).collect();
            squares.iter().for_each(|&square| board.lines_through[usize::from(square)].push(line as u16));
            board.open.iter_mut().for_each(|open| open[squares.len()].toggle(line, 1));
            let (first, step) = (squares[0], squares[1] - squares[0]);
            let cells = squares.into_iter().collect();
            board.lines.push(LineTally { cells, first, step, marks: [0; 2], obstacles: [0; 2] });
        }
        for cell in rules.cells() {
            if let Some(side) = position.mark_at(cell) {
                board.place(side, square(cell));
            }
        }
        board
    }

    pub(super) fn place(&mut self, side: Side, square: Square) {
        self.toggle::<true>(side, square);
    }

    pub(super) fn remove(&mut self, side: Side, square: Square) {
        self.toggle::<false>(side, square);
    }

    fn toggle<const PLACING: bool>(&mut self, side: Side, square: Square) {
        let (own, other) = (side as usize, !side as usize);
        let change = if PLACING { 1 } else { -1 };
        self.empty.toggle(square);
        self.key ^= zobrist_key(own, square);
        self.fouls.toggle(side, square);
        let Self { lines, open, in_a_row, .. } = self;
        // Placing and removing both work from the line's counts without this mark.
        let count = |count: &mut u8| {
            let without = *count - u8::from(!PLACING);
            *count = without + u8::from(PLACING);
            without
        };
        let obstruct =
            |open: &mut [LineSet; LACKING_COUNTS], tally: &mut LineTally, line: usize, side: usize| {
                if count(&mut tally.obstacles[side]) == 0 {
                    open[usize::from(*in_a_row - tally.marks[side])].toggle(line, -change);
                }
            };
        for line in self.lines_through[usize::from(square)].iter().copied().map(usize::from) {
            let tally = &mut lines[line];
            let lacking = usize::from(*in_a_row - count(&mut tally.marks[own]));
            if tally.obstacles[own] == 0 {
                open[own][lacking].toggle(line, -change);
                open[own][lacking - 1].toggle(line, change);
            }
            obstruct(&mut open[other], tally, line, other);
        }
        if self.line_rule.is_exact_for(side) {
            for line in self.lines_flanked[usize::from(square)].iter().copied().map(usize::from) {
                obstruct(&mut open[own], &mut lines[line], line, own);
            }
        }
    }

    pub(super) const fn in_a_row(&self) -> u8 {
        self.in_a_row
    }

    pub(super) const fn empty(&self) -> SquareSet {
        self.empty
    }

    /// The Zobrist hash of the marks and of the attacking `side`.
    pub(super) const fn key(&self, side: Side) -> u64 {
        self.key ^ side as u64
    }

    /// How many unblocked lines of `side` lack exactly `lacking` marks.
    pub(super) fn count(&self, side: Side, lacking: u8) -> i32 {
        self.open[side as usize][usize::from(lacking)].count
    }

    /// The empty cells of the lines that [`count`](Self::count) counts. With `lacking` 1, they complete a
    /// line.
    pub(super) fn cells_lacking(&self, side: Side, lacking: u8) -> SquareSet {
        let mut cells = SquareSet::default();
        self.for_each_line(side, lacking, |line| cells |= line.cells);
        cells & self.empty
    }

    /// Adds `weight` to every cell of the unblocked lines of `side` that lack exactly `lacking` marks.
    pub(super) fn add_weight(&self, weights: &mut Weights, side: Side, lacking: u8, weight: i32) {
        self.for_each_line(side, lacking, |line| {
            (0..Square::from(self.in_a_row))
                .for_each(|n| weights[usize::from(line.first + n * line.step)] += weight);
        });
    }

    fn for_each_line(&self, side: Side, lacking: u8, mut visit: impl FnMut(&LineTally)) {
        let set = &self.open[side as usize][usize::from(lacking)];
        if set.count > 0 {
            for (index, &word) in set.words.iter().enumerate().take(self.lines.len().div_ceil(64)) {
                bits(word).for_each(|bit| visit(&self.lines[index * 64 + bit]));
            }
        }
    }
}

/// The `most` heaviest of `cells`, heaviest first.
pub(super) fn heaviest(cells: SquareSet, weights: &Weights, most: usize) -> Vec<Square> {
    let mut order: Vec<i32> =
        cells.iter().map(|square| with_rank(square, -weights[usize::from(square)])).collect();
    order.sort_unstable();
    order.into_iter().take(most).map(|entry| square_and_rank(entry).0).collect()
}
