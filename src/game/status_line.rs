use leptos::prelude::*;
use tictactoe_controller::Ending;

use crate::board::ink;
use crate::ui::{DrawnIcon, Icon, PassageText, Text, use_page, words};

/// What has just happened, and whose turn it is.
#[component]
pub(crate) fn StatusLine(
    /// Any further line.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    let consolation = move |ending: Ending| {
        let text = words().consolation(ending)?;
        let icon = if ending == Ending::Tie { Icon::Equals } else { Icon::Heart };
        Some(view! { <p class="consolation"><DrawnIcon icon /><Text value=Some(text) /></p> })
    };

    view! {
        <div
            class="status"
            class:result=move || page.view.ending().is_some()
            data-ink=move || page.view.status_mark().map(ink)
        >
            <p role="status"><PassageText value=move || words().status(&page.view.status()) /></p>
            {move || page.view.consolation().and_then(consolation)}
            {children()}
        </div>
    }
}
