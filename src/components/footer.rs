use leptos::prelude::*;

#[component]
pub(super) fn Footer() -> impl IntoView {
    view! {
        <footer>
            <p>"No account, no server: your games stay on this device."</p>
        </footer>
    }
}
