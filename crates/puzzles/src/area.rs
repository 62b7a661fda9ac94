//! The part of the board that a hint points to.

use fastrand::Rng;
use tictactoe_game::{Cell, Position};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// Its top left cell.
    pub first: Cell,
    /// Its bottom right cell.
    pub last: Cell,
}

impl Area {
    /// From its top left cell to its bottom right.
    pub const fn new(first: Cell, last: Cell) -> Self {
        Self { first, last }
    }

    /// Its cell, if it is a single cell.
    pub fn only_cell(self) -> Option<Cell> {
        (self.first == self.last).then_some(self.first)
    }

    /// An area that holds `answer` at a random place, and at least one other legal move, but not all of them.
    /// `None` if there are too few legal moves for that.
    pub(crate) fn around(answer: Cell, position: &Position) -> Option<Self> {
        let (rules, all_moves) = (position.rules(), position.legal_moves().count());
        let sizes: &[(i32, i32)] = match rules.width() {
            10.. => &[(4, 4)],
            9 => &[(3, 3), (2, 2), (3, 2), (2, 3), (3, 1), (1, 3)],
            5..9 => &[(3, 3), (3, 2), (2, 3)],
            _ => &[(2, 2), (3, 2), (2, 3), (3, 1), (1, 3)],
        };
        let placed = |(width, height): (i32, i32), offset: i32| {
            let (left, top) =
                (i32::from(answer.column()) - offset % width, i32::from(answer.row()) - offset / width);
            Some(Self {
                first: rules.cell(left, top)?,
                last: rules.cell(left + width - 1, top + height - 1)?,
            })
        };
        let is_useful = |area: &Self| {
            let is_in_one_board = position.due_board().is_none()
                || position.small_board_of(area.first) == position.small_board_of(area.last);
            is_in_one_board
                && (2..all_moves)
                    .contains(&position.legal_moves().filter(|&cell| area.contains(cell)).count())
        };
        let mut rng =
            Rng::with_seed(position.plies() as u64 * 256 + u64::from(answer.row() * 16 + answer.column()));
        sizes.iter().find_map(|&size| {
            let areas: Vec<Self> =
                (0..size.0 * size.1).filter_map(|offset| placed(size, offset)).filter(is_useful).collect();
            // Drawn as a `u32`, which is the same on every device.
            areas.get(rng.u32(..areas.len().max(1) as u32) as usize).copied()
        })
    }

    fn contains(self, cell: Cell) -> bool {
        (self.first.column()..=self.last.column()).contains(&cell.column())
            && (self.first.row()..=self.last.row()).contains(&cell.row())
    }
}
