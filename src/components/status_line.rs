use leptos::prelude::*;
use tictactoe_controller::Ending;

use super::connection_line::ConnectionLine;
use super::icon::{DrawnIcon, Icon};
use super::when::When;
use crate::board::ink;
use crate::page::use_page;
use crate::text::{PassageText, Text, words};

#[component]
pub(super) fn StatusLine() -> impl IntoView {
    let page = use_page();
    let consoled = Memo::new(move |_| page.view.read().ending_to_remark_on());
    let consolation = move |ending: Ending| {
        let text = words().consolation(ending)?;
        let icon = if ending == Ending::Tie { Icon::Equals } else { Icon::Heart };
        Some(view! { <p class="consolation"><DrawnIcon icon /><Text value=Some(text) /></p> })
    };

    view! {
        <div
            class="status"
            class:result=move || page.view.read().ending.is_some()
            data-ink=move || page.view.read().leading_mark().map(ink)
        >
            <p role="status"><PassageText value=move || words().status(&page.view.read().status) /></p>
            {move || consoled.get().and_then(consolation)}
            <When holds=|view| view.live.is_some() && view.invitation.is_none()>
                <ConnectionLine />
            </When>
        </div>
    }
}
