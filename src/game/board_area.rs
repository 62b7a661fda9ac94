use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use super::rule::GOAL_ID;
use crate::board::{Board, BoardWords};
use crate::ui::{Keyed, use_page, words};

const BOARD_WORDS: BoardWords = BoardWords {
    name: || words().caption(Caption::Board),
    cell: |cell| words().cell(cell),
    note: |note| words().note(note),
};

/// The board widget, joined to the page.
#[component]
pub(crate) fn BoardArea() -> impl IntoView {
    let page = use_page();

    view! {
        <Keyed key=Memo::new(move |_| page.view.rules().to_string())>
            <Board
                board=Memo::new(move |_| page.view.board())
                words=BOARD_WORDS
                described_by=GOAL_ID
                class="board-area"
                on_pick=move |pick| page.send(Event::Action(Action::Move(pick)))
            />
        </Keyed>
    }
}
