//! The threats, lines and small boards of the play that "Why?" shows. The cells draw its marks.

use leptos::prelude::*;
use tictactoe_board::{BoardView, PvMove};

use super::faint::step_text;
use super::lines::stroke_through;
use super::mark::ink;
use super::small_boards::BigMark;

#[component]
pub(super) fn PvOverlay(board: Signal<BoardView>) -> impl IntoView {
    let steps = Memo::new(move |_| board.read().guidance.pv.clone());
    let draw = move |(number, PvMove { mark, won_board, strokes, makes_line, .. }): (usize, PvMove)| {
        let class = if makes_line { "strike" } else { "threat" };
        let lines: String = strokes.into_iter().map(stroke_through).collect();
        let until = PvMove::threats_last_until(&steps.read(), number);
        view! {
            <g
                class="pv-move"
                class:lapsing=until.is_some()
                data-ink=ink(mark)
                style=("--step", number.to_string())
                style=("--until", step_text(until))
            >
                <path class=class d=lines />
                {won_board.map(|small_board| view! { <BigMark small_board mark /> })}
            </g>
        }
    };

    move || (1..).zip(steps.get()).map(draw).collect_view()
}
