//! How Ultimate's small boards stand, in units of one cell. On any other board it draws nothing.

use leptos::prelude::*;
use tictactoe_board::BoardView;
use tictactoe_game::{Mark, SmallBoard};

use super::mark::{ink, strokes};

/// An equals sign, from the middle of a small board.
const TIE_SIGN: &str = "m-.8 -.35q.8 -.08 1.6 0m-1.6 .7q.8 .08 1.6 0";
/// A square with round corners, from the same place.
const FRAME: &str =
    "m-1.2 -1.42h2.4q.22 0 .22 .22v2.4q0 .22 -.22 .22h-2.4q-.22 0 -.22 -.22v-2.4q0 -.22 .22 -.22z";

#[component]
pub(super) fn SmallBoards(board: Signal<BoardView>, next_boards: Memo<Vec<SmallBoard>>) -> impl IntoView {
    let won = Memo::new(move |_| board.read().won_boards());
    let due = Memo::new(move |_| board.read().due_boards());

    view! {
        {move || won.get().into_iter().map(|(small_board, mark)| view! { <BigMark small_board mark /> }).collect_view()}
        <path class="tied" d=move || on_each(&board.read().tied_boards(), TIE_SIGN) />
        <path class="waiting" d=move || on_each(&board.read().waiting_boards(), FRAME) />
        <path class="due" class:several=move || { due.read().len() > 1 } d=move || on_each(&due.read(), FRAME) />
        <path class="next" d=move || on_each(&next_boards.read(), FRAME) />
    }
}

fn on_each(boards: &[SmallBoard], strokes: &str) -> String {
    let on =
        |board: &SmallBoard| format!("M{}.5 {}.5{strokes}", board.centre().column(), board.centre().row());
    boards.iter().map(on).collect()
}

#[component]
pub(super) fn BigMark(small_board: SmallBoard, mark: Mark) -> impl IntoView {
    let (x, y) = (small_board.centre().column(), small_board.centre().row());
    // Four times the size of a mark, about the middle of the board.
    let transform = format!("translate({x}.5 {y}.5) scale(4) translate(-.5 -.5)");
    view! { <path class="won" data-ink=ink(mark) transform=transform d=format!("M0 0{}", strokes(mark)) /> }
}
