//! Each cell's lines and neighbours, computed once for a board size.

use tictactoe_game::{Cell, Rules};

use super::shape::Rays;
use crate::families::flat::lines::DIRECTIONS;
use crate::util::square::{SQUARES, STRIDE, Square, SquareSet, square};

/// How far from a mark a move is worth trying: along its lines, and in any other direction.
const NEAR_IN_LINE: i32 = 3;
const NEAR: i32 = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings {
    /// The view along each line of the empty board.
    pub(super) rays: [Rays; 4],
    /// The cell, and all those in view.
    pub(super) in_line: SquareSet,
    pub(super) near: SquareSet,
}

pub(super) struct Geometry(Box<[Surroundings; SQUARES]>);

impl Geometry {
    /// A cell sees `reach` cells each way along its lines.
    pub(super) fn new(rules: Rules, reach: u8) -> Self {
        let mut all = Box::new([Surroundings::default(); SQUARES]);
        rules
            .cells()
            .for_each(|cell| all[usize::from(square(cell))] = Surroundings::new(rules, cell, reach.into()));
        Self(all)
    }

    pub(super) fn at(&self, square: Square) -> &Surroundings {
        &self.0[usize::from(square)]
    }
}

impl Surroundings {
    fn new(rules: Rules, cell: Cell, reach: i32) -> Self {
        let beside =
            move |right, down| rules.cell(i32::from(cell.column()) + right, i32::from(cell.row()) + down);
        let line = |(right, down): (i32, i32), from: i32, to: i32| {
            (from..=to).filter_map(move |n| beside(n * right, n * down))
        };
        let star = |reach: i32| DIRECTIONS.into_iter().flat_map(move |step| line(step, -reach, reach));
        let block =
            (-NEAR..=NEAR).flat_map(|right| (-NEAR..=NEAR).filter_map(move |down| beside(right, down)));
        Self {
            rays: DIRECTIONS
                .map(|step| Rays::empty(line(step, -reach, -1).count(), line(step, 1, reach).count())),
            in_line: star(reach).map(square).collect(),
            near: star(NEAR_IN_LINE).chain(block).map(square).collect(),
        }
    }
}

/// For each line and each bit of its rays, the offset from the rays' own square to that bit's square.
static OFFSETS: [[i16; Rays::BITS]; 4] = {
    let mut offsets = [[0; Rays::BITS]; 4];
    let mut index = 0;
    while index < 4 * Rays::BITS {
        let (line, bit) = (index / Rays::BITS, index % Rays::BITS);
        let (right, down) = DIRECTIONS[line];
        offsets[line][bit] = ((STRIDE as i32 * down + right) * Rays::steps_to(bit)) as i16;
        index += 1;
    }
    offsets
};

/// The cell that a bit of the rays from `from` stands for.
#[inline(always)]
pub(super) fn along(from: Square, line: usize, bit: usize) -> Square {
    from.wrapping_add_signed(OFFSETS[line][bit])
}
