use leptos::prelude::*;

use super::page::use_page;
use super::text::Text;
use super::when::When;
use super::words::words;

/// What is wrong with the open form, if anything.
#[component]
pub(crate) fn FaultLine() -> impl IntoView {
    let page = use_page();
    let fault = move || page.view.read().form_fault.clone();

    view! {
        <When holds=|view| view.form_fault.is_some()>
            <p class="fault" role="alert">
                <Text value=move || fault().map(|fault| words().form_fault(&fault)) />
            </p>
        </When>
    }
}
