//! A companion to Leptos's `Show` and `For`.

use leptos::prelude::*;

/// Builds its children afresh whenever `key` changes, where a closure would patch the old ones.
#[component]
pub(crate) fn Keyed(key: Memo<String>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [key.get()] key=String::clone children=move |_| children() /> }
}
