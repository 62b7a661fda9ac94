//! The address bar, where a game follows the `#`.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use wasm_bindgen::JsValue;

/// The fragment with its `#`, unless it is empty.
pub(crate) fn fragment() -> Option<String> {
    window().location().hash().ok().filter(|hash| !hash.is_empty())
}

/// A link to this page with `fragment`. It leaves out the query, where sites put what tracks a visitor.
pub(crate) fn link_to(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", address.split(['?', '#']).next().unwrap_or_default())
}

/// Changes the address without adding a step to the Back button.
pub(crate) fn replace_fragment(fragment: Option<&str>) {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    let address = fragment.map_or_else(|| page.to_owned(), |fragment| format!("{page}#{fragment}"));
    if let Ok(history) = window().history() {
        // Browsers refuse very frequent changes, and the next one catches up.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

/// Loads the page again, fragment and all.
pub(crate) fn reload() {
    let _ = window().location().reload();
}

/// Calls `changed` for as long as the page lives, whenever the player changes the fragment.
pub(crate) fn on_change(changed: impl Fn() + 'static) {
    window_event_listener(ev::hashchange, move |_| changed());
}
