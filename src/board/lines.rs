//! The lines between the cells and through them, in units of one cell.

use leptos::prelude::*;
use tictactoe_game::{Cell, Position, Rules};

/// How far a stroke runs on past the middle of its end cells.
const OVERSHOOT: f64 = 0.3;

pub(super) fn view_box(rules: Rules) -> String {
    format!("0 0 {} {}", rules.width(), rules.height())
}

pub(super) fn stroke_through((from, to): (Cell, Cell)) -> String {
    let ends = |from: u8, to: u8| {
        let reach = OVERSHOOT * f64::from(to.cmp(&from) as i8);
        (f64::from(from) + 0.5 - reach, f64::from(to) + 0.5 + reach)
    };
    let ((x1, x2), (y1, y2)) = (ends(from.column(), to.column()), ends(from.row(), to.row()));
    format!("M{x1} {y1}L{x2} {y2}")
}

#[component]
pub(super) fn GridLines(rules: Rules) -> impl IntoView {
    let (width, height, empty) = (rules.width(), rules.height(), Position::new(rules));
    let board_at = |column: u8, row: u8| empty.small_board_of(rules.cell(column.into(), row.into())?);
    let (mut thin, mut thick) = (String::new(), String::new());
    for x in 1..width {
        let lines = if board_at(x - 1, 0) == board_at(x, 0) { &mut thin } else { &mut thick };
        *lines += &format!("M{x} .08V{}.92", height - 1);
    }
    for y in 1..height {
        let lines = if board_at(0, y - 1) == board_at(0, y) { &mut thin } else { &mut thick };
        *lines += &format!("M.08 {y}H{}.92", width - 1);
    }

    view! {
        <svg class="lines" viewBox=view_box(rules) aria-hidden="true">
            <path class="thin" d=thin />
            <path class="thick" d=thick />
        </svg>
    }
}
