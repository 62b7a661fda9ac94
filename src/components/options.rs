use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::board_select::BoardSelect;
use super::button::Button;
use super::opponent_choice::OpponentChoice;
use crate::page::use_page;

/// The opponent and the board, always within reach.
#[component]
pub(super) fn Options() -> impl IntoView {
    let page = use_page();
    let options = move || page.view.read().options;

    view! {
        <div class="options">
            <OpponentChoice group="opponent" chosen=move || options()?.opponent event=Event::SetOpponent />
            <BoardSelect
                id="board-size"
                chosen=move || options().map(|options| options.board)
                on_choose=move |choice| page.send(Event::SetBoard(choice))
            />
            <Show when=move || options().is_some_and(|options| options.can_resize)>
                <Button label=Caption::Resize class="quiet" event=Event::Open(DialogKind::CustomBoard) />
            </Show>
        </div>
    }
}
