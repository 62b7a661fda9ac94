use leptos::prelude::*;
use tictactoe_controller::{Event, Problem};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, Text, When, use_page, words};

/// A denied move is explained just under the board, and a notice over the header. Neither covers the board.
#[component]
pub(super) fn Alert() -> impl IntoView {
    let page = use_page();
    let alert = move || page.view.alert();
    let is_denial = move || alert().is_some_and(|alert| matches!(alert.problem, Problem::Denial(_)));

    view! {
        <div class="alert" class:denial=is_denial>
            <p role="alert"><Text value=move || alert().map(|alert| words().problem(&alert.problem)) /></p>
            <When holds=|view| view.alert().is_some_and(|alert| alert.can_reload)>
                <Button label=Caption::Reload icon=Icon::Again event=Event::Reload />
            </When>
            <Button label=Caption::Dismiss icon=Icon::Close class="quiet" event=Event::Dismiss />
        </div>
    }
}
