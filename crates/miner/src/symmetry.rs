//! Telling when two positions are the same puzzle.

use std::collections::HashMap;
use std::fmt::Display;

use tictactoe_game::{Cell, Position, Rules};
use tictactoe_puzzles::Puzzle;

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
        let marks = (0..Rules::SYMMETRIES)
            .map(|symmetry| transformed_marks(position, symmetry))
            .min()
            .unwrap_or_default();
        Self { rules: position.rules().to_string(), marks }
    }
}

/// Each puzzle comes with its name, for the error.
pub(crate) fn no_repeats<'a, Name: Display>(
    puzzles: impl IntoIterator<Item = (Name, &'a Puzzle)>,
) -> Result<(), String> {
    let mut seen = HashMap::new();
    for (name, puzzle) in puzzles {
        if let Some(earlier) = seen.insert(CanonicalPosition::of(&puzzle.game().position()), name.to_string())
        {
            return Err(format!("{name}: it repeats {earlier}"));
        }
    }
    Ok(())
}

fn transformed_marks(position: &Position, symmetry: u8) -> Vec<(u8, u8, u8, Option<usize>)> {
    let rules = position.rules();
    let mark = |cell: Cell| {
        let image = rules.transformed(cell, symmetry)?;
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
