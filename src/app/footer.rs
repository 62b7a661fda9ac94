use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::ui::caption;

/// The page's last line.
#[component]
pub(super) fn Footer() -> impl IntoView {
    view! { <footer prop:textContent=caption(Caption::Footer)></footer> }
}
