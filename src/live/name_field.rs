use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{When, caption, use_page};

/// "Your name", for a player who has none yet. They can play without it.
#[component]
pub(crate) fn NameField() -> impl IntoView {
    view! { <When holds=|view| view.live().game.is_some_and(|game| game.asks_name)><Form /></When> }
}

#[component]
fn Form() -> impl IntoView {
    let (page, typed) = (use_page(), StoredValue::new(String::new()));
    let give = move || typed.try_get_value().map(|name| page.send(Event::Live(LiveEvent::GiveName(name))));

    view! {
        <form
            class="own-name"
            novalidate
            on:submit=move |event| {
                event.prevent_default();
                give();
            }
        >
            <input
                type="text"
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="done"
                aria-label=caption(Caption::YourName)
                placeholder=caption(Caption::YourName)
                on:input=move |event| typed.set_value(event_target_value(&event))
                // So that a name is not lost by going straight to the board.
                on:change=move |_| _ = give()
            />
            // The field keeps the focus, or it would give the name and go from under the finger.
            <button on:mousedown=|event| event.prevent_default() prop:textContent=caption(Caption::Done)></button>
        </form>
    }
}
