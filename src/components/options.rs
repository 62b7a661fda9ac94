use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event, OptionsView};
use tictactoe_text::Caption;

use super::board_select::BoardSelect;
use super::button::Button;
use super::opponent_choice::OpponentChoice;
use crate::page::use_page;

/// The opponent and the board, always within reach.
#[component]
pub(super) fn Options(options: Memo<OptionsView>) -> impl IntoView {
    let page = use_page();

    view! {
        <div class="options">
            <OpponentChoice
                name="opponent"
                chosen=move || options.get().opponent
                on_choose=move |level| page.send(Event::SetOpponent(level))
            />
            <BoardSelect
                id="board-size"
                chosen=move || options.get().board
                on_choose=move |choice| page.send(Event::SetBoard(choice))
            />
            <Show when=move || options.get().can_resize>
                <Button label=Caption::Resize class="quiet" event=Event::Open(DialogKind::CustomBoard) />
            </Show>
        </div>
    }
}
