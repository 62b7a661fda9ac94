use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;
use crate::page::use_page;
use crate::text::caption;

#[component]
pub(super) fn Header() -> impl IntoView {
    let page = use_page();

    view! {
        <header>
            <h1>{caption(Caption::Title)}</h1>
            <Show when=move || page.view.read().visit.is_some()>
                <Button label=Caption::BackToMyGame icon=Icon::Back class="quiet" event=Event::BackToOwnGame />
            </Show>
        </header>
    }
}
