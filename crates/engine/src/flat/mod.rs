//! Play on flat boards of any size: everything but Ultimate.

mod board;
mod glance;
mod prove;
mod shapes;
mod tactic;
mod threats;

use tictactoe_game::{Cell, Rules};

pub(crate) use self::glance::{absent_moves, easy_moves, normal_moves, wavering_moves};
pub(crate) use self::prove::prove;
pub(crate) use self::shapes::FlatArena;
#[cfg(feature = "unstable-training")]
pub(crate) use self::shapes::lessons;
pub(crate) use self::tactic::tactic;
pub(crate) use self::threats::Notes;

/// The four ways in which a line can run, each as a step right and down.
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Every stretch of cells that would be a line if one side held it all.
pub(crate) fn all_lines(rules: Rules) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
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
