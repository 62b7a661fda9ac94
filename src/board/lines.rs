//! The lines between the cells and through them, in units of one cell.

use leptos::prelude::*;
use tictactoe_board::{has_stones, star_points};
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
    let (thin, thick) = if has_stones(rules) { through_cells(rules) } else { between_cells(rules) };
    let star = |cell: Cell| format!("M{}.5 {}.5h0", cell.column(), cell.row());

    view! {
        <svg class="lines" viewBox=view_box(rules) aria-hidden="true">
            <path class="thin" d=thin />
            <path class="thick" d=thick />
            <path class="stars" d=String::from_iter(star_points(rules).into_iter().map(star)) />
        </svg>
    }
}

/// The thin lines, and the thick ones that part Ultimate's small boards.
fn between_cells(rules: Rules) -> (String, String) {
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
    (thin, thick)
}

/// The inner lines, and the border.
fn through_cells(rules: Rules) -> (String, String) {
    let (right, bottom) = (rules.width() - 1, rules.height() - 1);
    let columns = (1..right).map(|x| format!("M{x}.5 .5v{bottom}"));
    let rows = (1..bottom).map(|y| format!("M.5 {y}.5h{right}"));
    (columns.chain(rows).collect(), format!("M.5 .5h{right}v{bottom}H.5z"))
}
