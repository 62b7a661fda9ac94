//! The two marks as stones, in a square one unit wide. X is solid and O is hollow, so they differ without colour.

use leptos::prelude::*;
use tictactoe_game::{Cell, Mark};

use super::mark::ink;

/// A circle that starts from wherever the pen is, which should be the square's top left corner.
const DISC: &str = "m.5 .1a.4 .4 0 1 0 .001 0z";
const CROSS: &str = "M.38 .38l.24 .24m0 -.24l-.24 .24";

/// In units of one cell.
pub(super) fn disc_in(cell: Cell) -> String {
    format!("M{} {}{DISC}", cell.column(), cell.row())
}

#[component]
pub(super) fn Stone(mark: Mark) -> impl IntoView {
    view! {
        <svg class="stone" data-ink=ink(mark) viewBox="0 0 1 1" aria-hidden="true">
            <path class="disc" d=format!("M0 0{DISC}") />
            <path class="engraving" d=(mark == Mark::X).then_some(CROSS) />
        </svg>
    }
}
