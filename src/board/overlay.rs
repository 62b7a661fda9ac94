//! What is drawn over the cells, in units of one cell.

use leptos::prelude::*;
use tictactoe_board::BoardView;
use tictactoe_game::{Cell, Mark, SmallBoard};

use super::cursor::Cursor;
use super::lines::view_box;
use super::mark::{ink, strokes};

#[component]
pub(super) fn Overlay(board: Signal<BoardView>, cursor: Cursor) -> impl IntoView {
    let preview = move || board.read().preview(cursor.pointed());
    let ghost = move || {
        let (cell, mark) = preview().zip(board.read().mark_to_move())?;
        Some(format!("M{} {}{}", cell.column(), cell.row(), strokes(mark)))
    };
    let won_boards = move || {
        let won = board.read().won_boards();
        won.into_iter().map(|(small_board, mark)| view! { <BigMark small_board mark /> }).collect_view()
    };
    let strikes = move || {
        board.read().strokes().into_iter().map(|(from, to)| view! { <Strike from to /> }).collect_view()
    };

    view! {
        <svg
            class="overlay"
            data-ink=move || board.read().mark_to_move().map(ink)
            viewBox=view_box(board.read_untracked().rules())
            aria-hidden="true"
        >
            <path class="due" d=move || frames(&board.read().due_boards()) />
            <path class="next" d=move || preview().map(|cell| frames(&board.read().boards_due_after(cell))) />
            <path class="ghost" d=ghost />
            {won_boards}
            {strikes}
        </svg>
    }
}

fn frames(boards: &[SmallBoard]) -> String {
    let frame = |board: &SmallBoard| {
        format!("M{}.1 {}.1h2.8v2.8h-2.8z", board.centre().column() - 1, board.centre().row() - 1)
    };
    boards.iter().map(frame).collect()
}

#[component]
fn BigMark(small_board: SmallBoard, mark: Mark) -> impl IntoView {
    let (x, y) = (small_board.centre().column(), small_board.centre().row());
    // Four times the size of a mark, about the middle of the board.
    let transform = format!("translate({x}.5 {y}.5) scale(4) translate(-.5 -.5)");
    view! { <path class="won" data-ink=ink(mark) transform=transform d=format!("M0 0{}", strokes(mark)) /> }
}

#[component]
fn Strike(from: Cell, to: Cell) -> impl IntoView {
    let commands = format!("M{}.5 {}.5L{}.5 {}.5", from.column(), from.row(), to.column(), to.row());
    view! { <path class="strike" pathLength="1" d=commands /> }
}
