use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::button::Button;
use crate::effects::focus;
use crate::flow::ShowSome;
use crate::page::use_page;
use crate::text::caption;

/// The Share button and, if the clipboard is out of reach, the link to copy by hand.
#[component]
pub(super) fn Share() -> impl IntoView {
    view! {
        <Button label=Caption::Share class="quiet" event=Event::Share />
        <ShowSome value=use_page().select(|view| view.controls.link.clone()) let:link>
            <LinkField link />
        </ShowSome>
    }
}

#[component]
fn LinkField(link: Memo<String>) -> impl IntoView {
    Effect::new(|| focus::move_to("link"));

    view! { <input id="link" aria-label=caption(Caption::Link) readonly value=link /> }
}
