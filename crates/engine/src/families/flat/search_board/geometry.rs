//! The rows, columns and diagonals of a board, and each cell's place on them.

use tictactoe_game::{Cell, Rules};

use crate::families::flat::lines::DIRECTIONS;
use crate::util::square::{SQUARES, STRIDE, Square, SquareSet, square};

/// Room for every row, column and diagonal. It is a power of two, so that a mask replaces a bounds check.
pub(super) const LINES: usize = (6 * STRIDE as usize).next_power_of_two();

/// How far from a mark a move is worth trying: along its lines, and in any other direction.
const NEAR_IN_LINE: i32 = 3;
const NEAR: i32 = 2;

/// Where a cell lies on one of its four lines.
#[derive(Clone, Copy, Default)]
pub(super) struct Crossing {
    line: u8,
    /// The cell's bit in the line's masks.
    pub(super) place: u8,
    /// From one of the line's squares to the next.
    step: u8,
}

impl Crossing {
    fn all(cell: Cell) -> [Self; 4] {
        let (column, row, side) = (cell.column(), cell.row(), STRIDE as u8);
        let lines = [row, side + column, 3 * side + column - row, 4 * side + column + row];
        std::array::from_fn(|direction| {
            let (right, down) = DIRECTIONS[direction];
            let step = (i32::from(side) * down + right) as u8;
            Self { line: lines[direction], place: if down == 0 { column } else { row }, step }
        })
    }

    pub(super) const fn line(self) -> usize {
        self.line as usize % LINES
    }

    /// The square at `place` on this line, which was found from the square `from`.
    #[inline(always)]
    pub(super) const fn square_at(self, from: Square, place: usize) -> Square {
        from.wrapping_add_signed((place as i16 - self.place as i16) * self.step as i16)
    }
}

pub(super) struct Geometry {
    crossings: [[Crossing; 4]; SQUARES],
    near: [SquareSet; SQUARES],
}

impl Geometry {
    pub(super) fn new(rules: Rules) -> Box<Self> {
        let mut geometry = Box::new(Self {
            crossings: [[Crossing::default(); 4]; SQUARES],
            near: [SquareSet::default(); SQUARES],
        });
        for cell in rules.cells() {
            geometry.crossings[usize::from(square(cell))] = Crossing::all(cell);
            geometry.near[usize::from(square(cell))] = near(rules, cell);
        }
        geometry
    }

    pub(super) fn crossings(&self, square: Square) -> &[Crossing; 4] {
        &self.crossings[usize::from(square)]
    }

    pub(super) fn near(&self, square: Square) -> SquareSet {
        self.near[usize::from(square)]
    }
}

fn near(rules: Rules, cell: Cell) -> SquareSet {
    let star = DIRECTIONS
        .into_iter()
        .flat_map(|(right, down)| (-NEAR_IN_LINE..=NEAR_IN_LINE).map(move |n| (n * right, n * down)));
    let block = (-NEAR..=NEAR).flat_map(|right| (-NEAR..=NEAR).map(move |down| (right, down)));
    let beside = |(right, down)| rules.cell(i32::from(cell.column()) + right, i32::from(cell.row()) + down);
    star.chain(block).filter_map(beside).map(square).collect()
}
