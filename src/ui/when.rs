use leptos::prelude::*;

use super::page::use_page;
use crate::view::View;

/// Draws its children while the view passes a test. All uses share one copy of its code, as those of
/// `Show` do not.
#[component]
pub(crate) fn When(holds: fn(View) -> bool, children: ChildrenFn) -> impl IntoView {
    let page = use_page();
    view! { <Show when=move || holds(page.view)>{children()}</Show> }
}
