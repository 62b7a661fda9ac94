use leptos::prelude::*;

#[component]
pub(super) fn Header() -> impl IntoView {
    view! {
        <header>
            <h1>"Welcome to Tic-Tac-Toe"</h1>
        </header>
    }
}
