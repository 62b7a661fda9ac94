//! The lines of a flat board, and what completing one does.

use tictactoe_game::{Cell, Rules, Side};

use crate::Value;

/// What completing a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineRule {
    Wins,
    /// Misère.
    Loses,
    /// It wins, unless it is part of an overline.
    Exact,
    /// As `Exact` for the first side, which also has forbidden moves, and as `Wins` for the second.
    Renju,
}

impl LineRule {
    /// The value of a move that completes a line.
    pub(super) const fn value(self) -> Value {
        match self {
            Self::Wins | Self::Exact | Self::Renju => Value::Win { plies: 1 },
            Self::Loses => Value::Loss { plies: 1 },
        }
    }

    /// Whether the exact solver is quick enough to run to the end on every position of this board.
    pub(super) fn is_solved(self, rules: Rules) -> bool {
        let max_cells = match self {
            Self::Wins => 25,
            Self::Loses => 16,
            Self::Exact | Self::Renju => 0,
        };
        rules.cell_count() <= max_cells
    }

    /// Whether a mark of `side` on a [flank](flanks) of its own line spoils that line.
    pub(super) const fn is_exact_for(self, side: Side) -> bool {
        matches!((self, side), (Self::Exact, _) | (Self::Renju, Side::First))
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

/// The cells just beyond the two ends of a line.
pub(super) fn flanks(rules: Rules, mut line: impl Iterator<Item = Cell>) -> [Option<Cell>; 2] {
    let place = |cell: Cell| (i32::from(cell.column()), i32::from(cell.row()));
    let Some(((column, row), next)) = line.next().map(place).zip(line.next().map(place)) else {
        return [None; 2];
    };
    [-1, i32::from(rules.in_a_row())]
        .map(|n| rules.cell(column + n * (next.0 - column), row + n * (next.1 - row)))
}
