//! A board's width and height, and the length of a line: the m, n and k of an m,n,k-game.

use crate::{Cell, RulesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dimensions {
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) in_a_row: u8,
}

impl Dimensions {
    /// The shortest side, and the shortest winning line.
    const MIN_SIDE: u8 = 3;
    pub(crate) const MAX_SIDE: u8 = 20;

    pub(crate) fn new(width: u8, height: u8, in_a_row: u8) -> Result<Self, RulesError> {
        let longer_side = width.max(height);
        if width.min(height) < Self::MIN_SIDE || longer_side > Self::MAX_SIDE {
            return Err(RulesError::Size);
        }
        if !(Self::MIN_SIDE..=longer_side).contains(&in_a_row) {
            return Err(RulesError::InARow { longer_side });
        }
        Ok(Self { width, height, in_a_row })
    }

    /// For constants: it does not check the limits.
    pub(crate) const fn square(side: u8, in_a_row: u8) -> Self {
        Self { width: side, height: side, in_a_row }
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let width = u16::from(self.width);
        (0..self.cell_count() as u16)
            .map(move |index| Cell::new((index % width) as u8, (index / width) as u8))
    }

    pub(crate) fn cell(self, column: i32, row: i32) -> Option<Cell> {
        let cell = Cell::new(u8::try_from(column).ok()?, u8::try_from(row).ok()?);
        self.contains(cell).then_some(cell)
    }
}
