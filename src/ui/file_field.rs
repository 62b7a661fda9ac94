use leptos::prelude::*;
use tictactoe_text::Caption;
use web_sys::{File, HtmlInputElement};

use super::icon::{DrawnIcon, Icon};
use super::words::caption;

/// The browser's file chooser, as a quiet button.
#[component]
pub(crate) fn FileField(
    label: Caption,
    icon: Icon,
    #[prop(into)] on_choose: UnsyncCallback<File>,
) -> impl IntoView {
    let choose = move |event: web_sys::Event| {
        let chooser: HtmlInputElement = event_target(&event);
        let chosen = chooser.files().and_then(|files| files.get(0));
        // So that the same file can be chosen again.
        chooser.set_value("");
        if let Some(file) = chosen {
            on_choose.run(file);
        }
    };

    view! {
        <label class="check file">
            <input type="file" on:change=choose />
            <DrawnIcon icon />
            <span prop:textContent=caption(label)></span>
        </label>
    }
}
