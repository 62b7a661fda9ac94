//! The lines of a flat board, and whether completing one wins or loses.

use tictactoe_game::{Cell, Rules};

use crate::Value;

/// Whether completing a line wins or, in misère, loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineRule {
    Wins,
    Loses,
}

impl LineRule {
    /// The value of a move that completes a line.
    pub(super) const fn value(self) -> Value {
        match self {
            Self::Wins => Value::Win { plies: 1 },
            Self::Loses => Value::Loss { plies: 1 },
        }
    }
}

/// The four ways in which a line can run, each as a step right and down.
pub(super) const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Every stretch of cells that would be a line if one side held it all.
pub(super) fn all_lines(rules: Rules) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
    let length = i32::from(rules.in_a_row());
    DIRECTIONS.into_iter().flat_map(move |(right, down)| {
        rules.cells().filter_map(move |start| {
            let step = move |n: i32| {
                rules.cell(i32::from(start.column()) + n * right, i32::from(start.row()) + n * down)
            };
            step(length - 1).map(|_| (0..length).filter_map(step))
        })
    })
}
