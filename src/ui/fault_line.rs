use leptos::prelude::*;

use super::text::Text;

/// What is wrong with the open form, if anything.
#[component]
pub(crate) fn FaultLine(#[prop(into)] fault: Signal<Option<String>>) -> impl IntoView {
    view! {
        <Show when=move || fault.read().is_some()>
            <p class="fault" role="alert"><Text value=fault /></p>
        </Show>
    }
}
