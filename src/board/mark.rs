//! The two marks as pen strokes in a square one unit wide.

use leptos::prelude::*;
use tictactoe_board::has_stones;
use tictactoe_game::{Cell, Mark, Rules};

use super::stone::disc_in;

/// A path that starts from wherever the pen is, which should be the square's top left corner.
/// The slight curves and the overlap where the ring closes are what make it look drawn.
pub(super) const fn strokes(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "m.26 .25q.26 .23 .49 .5m-.01 -.5q-.27 .22 -.48 .5",
        Mark::O => {
            "m.53 .225c-.17 -.015 -.305 .11 -.305 .28s.125 .275 .275 .275s.278 -.12 .278 -.285s-.128 -.27 -.298 -.268"
        }
    }
}

/// A mark as this board has it, in units of one cell.
pub(super) fn outline_in(cell: Cell, mark: Mark, rules: Rules) -> String {
    if has_stones(rules) {
        return disc_in(cell);
    }
    format!("M{} {}{}", cell.column(), cell.row(), strokes(mark))
}

/// The value of `data-ink`, which gives an element and all in it the mark's colour.
pub(crate) const fn ink(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

#[component]
pub(crate) fn DrawnMark(mark: Mark) -> impl IntoView {
    view! {
        <svg class="mark" data-ink=ink(mark) viewBox="0 0 1 1" aria-hidden="true">
            <path pathLength="1" d=format!("M0 0{}", strokes(mark)) />
        </svg>
    }
}
