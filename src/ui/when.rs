use leptos::prelude::*;
use tictactoe_controller::PageView;

use super::page::use_page;

/// Draws its children while the view passes a test. All uses share one copy of its code, as those of
/// `Show` do not.
#[component]
pub(crate) fn When(holds: fn(&PageView) -> bool, children: ChildrenFn) -> impl IntoView {
    let page = use_page();
    view! { <Show when=move || page.view.with(holds)>{children()}</Show> }
}
