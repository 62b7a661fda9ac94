use leptos::prelude::*;
use tictactoe_controller::play::PlayEvent;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::board_select::BoardSelect;
use crate::ui::{Button, Icon, When, use_page};

/// "Board size" among the options, with "Resize" for a custom board and "Rules" for Gomoku.
#[component]
pub(crate) fn BoardOption() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="size">
            <BoardSelect
                id="board-size"
                chosen=move || page.view.play().map(|play| play.board)
                on_choose=move |choice| page.send(Event::Play(PlayEvent::SetBoard(choice)))
            />
            <When holds=|view| view.play().is_some_and(|play| play.can_resize)>
                <Button
                    label=Caption::Resize
                    icon=Icon::Resize
                    class="quiet"
                    event=Event::Open(DialogKind::CustomBoard)
                />
            </When>
            <When holds=|view| view.play().is_some_and(|play| play.can_choose_rule)>
                <Button label=Caption::Rules icon=Icon::Grid class="quiet" event=Event::Open(DialogKind::Setup) />
            </When>
        </div>
    }
}
