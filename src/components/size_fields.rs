use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe_controller::{Dimension, Event, FormEvent};

use super::text_field::TextField;
use crate::page::use_page;
use crate::text::words;

/// The fields of a custom board.
#[component]
pub(super) fn SizeFields() -> impl IntoView {
    let page = use_page();
    let sizes = page.view.read().setup.clone().and_then(|form| form.sizes);
    let field = |(dimension, initial): (Dimension, String)| {
        view! {
            <TextField
                id=field_id(dimension)
                label=words().dimension(dimension)
                kind="number"
                initial=Some(initial)
                on_edit=move |typed| page.send(Event::Form(FormEvent::Size(dimension, typed)))
            />
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            // Or the key would go on to press whichever button gets the focus back.
            event.prevent_default();
            page.send(Event::Form(FormEvent::Submit));
        }
    };

    view! {
        <div class="sizes" on:keydown=on_key>{sizes.into_iter().flatten().map(field).collect_view()}</div>
    }
}

pub(super) const fn field_id(dimension: Dimension) -> &'static str {
    match dimension {
        Dimension::Width => "width",
        Dimension::Height => "height",
        Dimension::InARow => "in-a-row",
    }
}
