use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::button::Button;
use crate::page::use_page;
use crate::text::{Text, words};

/// Floats over the header, so that a problem moves nothing on the page.
#[component]
pub(super) fn Alert() -> impl IntoView {
    let page = use_page();
    let alert = move || page.view.read().alert.clone();

    view! {
        <div class="toast">
            <p role="alert"><Text value=move || alert().map(|alert| words().problem(&alert.problem)) /></p>
            <Show when=move || alert().is_some_and(|alert| alert.can_reload)>
                <Button label=Caption::Reload class="pill" event=Event::Reload />
            </Show>
            <Button label=Caption::Dismiss class="quiet" event=Event::Dismiss />
        </div>
    }
}
