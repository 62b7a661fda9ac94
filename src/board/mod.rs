//! The board, as a widget: a view goes in, and the cell that the player picks comes out.

mod cell;
mod coordinates;
mod cursor;
mod diagram;
mod faint;
mod grid;
mod lines;
mod mark;
mod overlay;
mod pv_overlay;
mod small_boards;
mod stone;
mod thumbnail;
mod words;

use leptos::prelude::*;
use tictactoe_board::{BoardView, LineKind, Pick, has_stones, is_big};

use self::coordinates::Coordinates;
use self::cursor::Cursor;
pub(crate) use self::diagram::DrawnDiagram;
use self::grid::Grid;
use self::lines::GridLines;
pub(crate) use self::mark::{DrawnMark, ink};
use self::overlay::Overlay;
pub(crate) use self::thumbnail::Thumbnail;
pub(crate) use self::words::BoardWords;

/// Its size is fixed when it is built, so a board with other rules needs a new one.
#[component]
pub(crate) fn Board(
    #[prop(into)] board: Signal<BoardView>,
    words: BoardWords,
    /// The id of the element that states the goal.
    described_by: &'static str,
    /// For the caller's style sheet, which places it.
    class: &'static str,
    #[prop(into)] on_pick: Callback<Pick>,
) -> impl IntoView {
    let rules = board.read_untracked().rules();
    let cursor = Cursor::new(board, on_pick);
    let flips_before = board.read_untracked().flips;
    let flip = move || {
        let flips = board.read().flips;
        (flips != flips_before).then_some(alternation(flips))
    };
    let preview = Memo::new(move |_| board.read().preview(cursor.pointed()));
    let next_boards =
        Memo::new(move |_| preview.get().map(|cell| board.read().boards_due_after(cell)).unwrap_or_default());

    view! {
        <div
            class=["board ", class].concat()
            class:big=is_big(rules)
            class:stones=has_stones(rules)
            class:misere=rules.is_misere()
            class:vanishing=rules.is_vanishing()
            class:showing-pv=move || !board.read().guidance.pv.is_empty()
            class:instant=move || board.read().guidance.is_pv_instant
            class:turned=move || board.read().is_turned_over
            class:sending=move || !next_boards.read().is_empty()
            style=("--columns", rules.width().to_string())
            style=("--rows", rules.height().to_string())
            // Only once the game is over: a colour set here restyles every cell.
            data-ink=move || board.read().final_mark().map(ink)
            data-line=move || board.read().line_kind().map(line_name)
        >
            <div class="sheet" data-flip=flip>
                <GridLines rules />
            </div>
            <Coordinates rules />
            <Grid board words cursor described_by />
            <Overlay board preview next_boards />
        </div>
    }
}

/// Two names for one animation, because only a change of name starts it again.
pub(crate) const fn alternation(count: u32) -> &'static str {
    if count.is_multiple_of(2) { "even" } else { "odd" }
}

const fn line_name(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Winning => "winning",
        LineKind::Losing => "losing",
    }
}
