//! Play on flat boards of any size: everything but Ultimate.

mod board;
mod cell_set;
mod glance;
mod lookahead;
mod prove;
mod tactic;
mod threats;

use tictactoe_game::{Cell, Rules};

pub(crate) use self::glance::{easy_moves, normal_moves};
pub(crate) use self::lookahead::most_promising;
pub(crate) use self::prove::prove;
pub(crate) use self::tactic::tactic;

/// Every stretch of cells that would be a line if one side held it all.
pub(crate) fn all_lines(rules: Rules) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
    let length = i32::from(rules.in_a_row());
    [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().flat_map(move |(right, down)| {
        rules.cells().filter_map(move |start| {
            let step = move |n: i32| {
                rules.cell(i32::from(start.column()) + n * right, i32::from(start.row()) + n * down)
            };
            step(length - 1).map(|_| (0..length).filter_map(step))
        })
    })
}
