use leptos::prelude::*;
use tictactoe_controller::play::{Dimension, SetupEvent};

use super::setup_state::{setup, setup_event};
use crate::ui::{TextField, use_page, words};

/// The fields of a custom board.
#[component]
pub(super) fn SizeFields() -> impl IntoView {
    let page = use_page();
    let sizes = setup(page.view).and_then(|form| form.sizes);
    let field = |(dimension, initial): (Dimension, String)| {
        view! {
            <TextField
                id=field_id(dimension)
                label=move || words().dimension(dimension)
                kind="number"
                initial=Some(initial)
                on_edit=move |typed| page.send(setup_event(SetupEvent::Size(dimension, typed)))
            />
        }
    };

    view! {
        <div class="sizes">{sizes.into_iter().flatten().map(field).collect_view()}</div>
    }
}

pub(super) const fn field_id(dimension: Dimension) -> &'static str {
    match dimension {
        Dimension::Width => "width",
        Dimension::Height => "height",
        Dimension::InARow => "in-a-row",
    }
}
