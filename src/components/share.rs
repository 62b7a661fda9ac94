use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::button::Button;
use crate::focus;
use crate::page::use_page;
use crate::text::caption;

/// The Share button and, if the clipboard is out of reach, the link to copy by hand.
#[component]
pub(super) fn Share() -> impl IntoView {
    let page = use_page();
    let link = move || page.view.read().controls.link.clone();
    let field = move || {
        Effect::new(|| focus::move_to("link"));
        view! { <input id="link" aria-label=caption(Caption::Link) readonly value=link /> }
    };

    view! {
        <Button label=Caption::Share class="quiet" event=Event::Share />
        <Show when=move || link().is_some()>{field()}</Show>
    }
}
