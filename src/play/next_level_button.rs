use leptos::prelude::*;
use tictactoe_controller::Event;

use crate::ui::{DrawnIcon, Icon, Text, When, use_page, words};

/// "Try level 5", or whichever is next, after a win against the computer.
#[component]
pub(crate) fn NextLevelButton() -> impl IntoView {
    let page = use_page();

    view! {
        <When holds=|view| view.controls.next_level.is_some()>
            <button type="button" on:click=move |_| page.send(Event::NextLevel)>
                <DrawnIcon icon=Icon::Up />
                <Text value=move || Some(words().try_level(page.view.read().controls.next_level?)) />
            </button>
        </When>
    }
}
