use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use crate::board::{Board, BoardWords};
use crate::keyed::Keyed;
use crate::page::use_page;
use crate::text::{caption, words};

const GOAL_ID: &str = "rule";
const BOARD_WORDS: BoardWords = BoardWords {
    name: || caption(Caption::Board),
    cell: |cell| words().cell(cell),
    value: |value| words().value(value),
};

/// The board, and its rules underneath.
#[component]
pub(super) fn BoardArea() -> impl IntoView {
    let page = use_page();
    let board = Memo::new(move |_| page.view.read().board.clone());
    let rules = move || board.read_untracked().rules();
    let how_to_play = |text: String| {
        view! {
            <details>
                <summary>{caption(Caption::HowToPlay)}</summary>
                <p>{text}</p>
            </details>
        }
    };

    view! {
        <Keyed key=Memo::new(move |_| board.read().rules().to_string())>
            <Board
                board
                words=BOARD_WORDS
                described_by=GOAL_ID
                on_pick=move |pick| page.send(Event::Picked(pick))
            />
            <div class="rule">
                <p id=GOAL_ID>{words().goal(rules())}</p>
                {words().how_to_play(rules()).map(how_to_play)}
            </div>
        </Keyed>
    }
}
