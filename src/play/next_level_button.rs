use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::play::PlayEvent;

use crate::ui::{DrawnIcon, Icon, Text, When, use_page, words};

/// "Try level 5", or whichever is next, after a win against the computer.
#[component]
pub(crate) fn NextLevelButton() -> impl IntoView {
    let page = use_page();

    view! {
        <When holds=|view| view.play().is_some_and(|play| play.next_level.is_some())>
            <button type="button" on:click=move |_| page.send(Event::Play(PlayEvent::NextLevel))>
                <DrawnIcon icon=Icon::Up />
                <Text value=move || Some(words().try_level(page.view.play()?.next_level?)) />
            </button>
        </When>
    }
}
