//! The part of the address after `#`.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use wasm_bindgen::JsValue;

/// The fragment with its `#`, unless it is empty.
pub(crate) fn fragment() -> Option<String> {
    window().location().hash().ok().filter(|hash| !hash.is_empty())
}

/// This page's address with `fragment` in place of its own.
pub(crate) fn with_fragment(fragment: Option<&str>) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    fragment.map_or_else(|| page.to_owned(), |fragment| format!("{page}#{fragment}"))
}

/// Changes the address without adding a step to the Back button.
pub(crate) fn replace_fragment(fragment: Option<&str>) {
    if let Ok(history) = window().history() {
        // Browsers refuse very frequent changes, and the next one catches up.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&with_fragment(fragment)));
    }
}

/// Calls `changed` for as long as the page lives, whenever the player changes the fragment.
pub(crate) fn on_change(changed: impl Fn() + 'static) {
    window_event_listener(ev::hashchange, move |_| changed());
}
