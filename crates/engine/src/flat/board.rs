//! A flat board that keeps its lines sorted by how many marks they lack.

use tictactoe_game::{Position, Rules, Side};

use super::all_lines;
use crate::bits::bits;
use crate::cell_set::{CellSet, Spot, mark_key, spot};

/// Enough for the 728 lines of 15x15k3.
const LINE_WORDS: usize = 12;
const LACKS: usize = Rules::MAX_SIDE as usize + 1;

/// A number for every cell.
pub(super) type Weights = [i32; 256];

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
    cells: CellSet,
    first: Spot,
    step: u8,
    marks: [u8; 2],
}

pub(super) struct FlatBoard {
    in_a_row: u8,
    lines: Vec<LineTally>,
    lines_through: Vec<Vec<u16>>,
    /// For each side, its unblocked lines by the number of marks that they lack.
    open: [[LineSet; LACKS]; 2],
    empty: CellSet,
    key: u64,
}

impl FlatBoard {
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut board = Self {
            in_a_row: rules.in_a_row(),
            lines: Vec::new(),
            lines_through: vec![Vec::new(); 256],
            open: [[LineSet::default(); LACKS]; 2],
            empty: rules.cells().map(spot).collect(),
            key: 0,
        };
        for (line, cells) in all_lines(rules).enumerate() {
            let spots: Vec<Spot> = cells.map(spot).collect();
            spots.iter().for_each(|&spot| board.lines_through[usize::from(spot)].push(line as u16));
            board.open.iter_mut().for_each(|open| open[spots.len()].toggle(line, 1));
            let (first, step) = (spots[0], spots[1] - spots[0]);
            board.lines.push(LineTally { cells: spots.into_iter().collect(), first, step, marks: [0; 2] });
        }
        for cell in rules.cells() {
            if let Some(side) = position.mark_at(cell) {
                board.place(side, spot(cell));
            }
        }
        board
    }

    pub(super) fn place(&mut self, side: Side, spot: Spot) {
        self.toggle::<true>(side, spot);
    }

    pub(super) fn remove(&mut self, side: Side, spot: Spot) {
        self.toggle::<false>(side, spot);
    }

    fn toggle<const PLACING: bool>(&mut self, side: Side, spot: Spot) {
        let (own, other) = (side as usize, !side as usize);
        let change = if PLACING { 1 } else { -1 };
        self.empty.toggle(spot);
        self.key ^= mark_key(own, spot);
        for &line in &self.lines_through[usize::from(spot)] {
            let line = usize::from(line);
            let marks = &mut self.lines[line].marks;
            // Both directions go by the line as it is without this mark.
            let own_marks = marks[own] - u8::from(!PLACING);
            marks[own] = own_marks + u8::from(PLACING);
            if marks[other] == 0 {
                let lacking = usize::from(self.in_a_row - own_marks);
                self.open[own][lacking].toggle(line, -change);
                self.open[own][lacking - 1].toggle(line, change);
            }
            if own_marks == 0 {
                self.open[other][usize::from(self.in_a_row - marks[other])].toggle(line, -change);
            }
        }
    }

    pub(super) const fn in_a_row(&self) -> u8 {
        self.in_a_row
    }

    pub(super) const fn empty(&self) -> CellSet {
        self.empty
    }

    /// A hash of the marks and of whose question is being asked.
    pub(super) const fn key(&self, side: Side) -> u64 {
        self.key ^ side as u64
    }

    /// How many unblocked lines of `side` lack exactly `lacking` marks.
    pub(super) fn count(&self, side: Side, lacking: u8) -> i32 {
        self.open[side as usize][usize::from(lacking)].count
    }

    /// The empty cells of those lines. With `lacking` 1, the cells that complete a line.
    pub(super) fn cells_lacking(&self, side: Side, lacking: u8) -> CellSet {
        let mut cells = CellSet::default();
        self.for_each_line(side, lacking, |line| cells |= line.cells);
        cells & self.empty
    }

    /// Adds `weight` to every cell of those lines.
    pub(super) fn add_weight(&self, weights: &mut Weights, side: Side, lacking: u8, weight: i32) {
        self.for_each_line(side, lacking, |line| {
            (0..self.in_a_row).for_each(|n| weights[usize::from(line.first + n * line.step)] += weight);
        });
    }

    fn for_each_line(&self, side: Side, lacking: u8, mut visit: impl FnMut(&LineTally)) {
        let set = &self.open[side as usize][usize::from(lacking)];
        if set.count > 0 {
            for (index, &word) in set.words.iter().enumerate() {
                bits(word).for_each(|bit| visit(&self.lines[index * 64 + bit]));
            }
        }
    }
}

/// The `most` heaviest of `cells`, heaviest first.
pub(super) fn heaviest(cells: CellSet, weights: &Weights, most: usize) -> Vec<Spot> {
    let mut order: Vec<i32> =
        cells.iter().map(|spot| -weights[usize::from(spot)] * 256 + i32::from(spot)).collect();
    order.sort_unstable();
    order.into_iter().take(most).map(|entry| entry.rem_euclid(256) as Spot).collect()
}
