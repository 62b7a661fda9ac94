//! A few stones on a piece of board, to explain a rule.

use leptos::prelude::*;
use tictactoe_board::Diagram;
use tictactoe_game::{Cell, Mark};

use super::mark::ink;
use super::stone::disc_in;

/// A barred ring, from the top left corner of its cell.
const FORBIDDEN: &str = "m.5 .2a.3 .3 0 1 0 .001 0zm-.21 .09l.42 .42";

/// `mark` is that of the side which starts.
#[component]
pub(crate) fn DrawnDiagram(diagram: Diagram, mark: Mark) -> impl IntoView {
    let (width, height) = diagram.size();
    let columns = (0..width).map(|x| format!("M{x}.5 0v{height}"));
    let rows = (0..height).map(|y| format!("M0 {y}.5h{width}"));
    let discs = |cells: Vec<Cell>| String::from_iter(cells.into_iter().map(disc_in));
    let forbidden = diagram.forbidden().map(|cell| format!("M{} {}{FORBIDDEN}", cell.column(), cell.row()));

    view! {
        <svg
            class="diagram"
            data-ink=ink(mark)
            viewBox=format!("0 0 {width} {height}")
            style=("--across", width.to_string())
            aria-hidden="true"
        >
            <path class="diagram-grid" d=String::from_iter(columns.chain(rows)) />
            <path class="diagram-glow" d=discs(diagram.winning_stones()) />
            <path class="diagram-stones" d=discs(diagram.stones()) />
            <path class="diagram-ban" d=forbidden />
        </svg>
    }
}
