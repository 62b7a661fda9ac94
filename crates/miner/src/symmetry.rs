//! Telling when two positions are the same puzzle.

use std::ops::Range;

use tictactoe_game::{Cell, Position, Rules};

/// The rotations and reflections of a square.
pub(crate) const SYMMETRIES: Range<u8> = 0..8;

/// Equal for positions that differ only by a rotation or a reflection or, in Gomoku, a translation.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct CanonicalPosition {
    rules: String,
    /// Each mark's row, column, side and age.
    marks: Vec<(u8, u8, u8, Option<usize>)>,
}

impl CanonicalPosition {
    /// The board must be square.
    pub(crate) fn of(position: &Position) -> Self {
        let marks =
            SYMMETRIES.map(|symmetry| transformed_marks(position, symmetry)).min().unwrap_or_default();
        Self { rules: position.rules().to_string(), marks }
    }
}

pub(crate) fn transformed(rules: Rules, cell: Cell, symmetry: u8) -> Option<Cell> {
    let flipped =
        |place: u8, bit: u8| i32::from(if symmetry & bit == 0 { place } else { rules.width() - 1 - place });
    let (row, column) = (flipped(cell.row(), 1), flipped(cell.column(), 2));
    if symmetry & 4 == 0 { rules.cell(column, row) } else { rules.cell(row, column) }
}

fn transformed_marks(position: &Position, symmetry: u8) -> Vec<(u8, u8, u8, Option<usize>)> {
    let rules = position.rules();
    let mark = |cell: Cell| {
        let image = transformed(rules, cell, symmetry)?;
        let age = position.marks_by_age().iter().position(|&other| other == cell);
        Some((image.row(), image.column(), position.mark_at(cell)? as u8, age))
    };
    let mut marks: Vec<_> = rules.cells().filter_map(mark).collect();
    if rules.freestyle() == Rules::GOMOKU {
        let corner =
            marks.iter().fold((u8::MAX, u8::MAX), |(top, left), mark| (top.min(mark.0), left.min(mark.1)));
        marks.iter_mut().for_each(|mark| (mark.0, mark.1) = (mark.0 - corner.0, mark.1 - corner.1));
    }
    marks.sort_unstable();
    marks
}
