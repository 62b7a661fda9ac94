//! The address bar.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use wasm_bindgen::JsValue;

pub(super) fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// Changes the address without adding a step to the Back button.
pub(super) fn replace(address: &str) {
    // Browsers refuse very frequent changes, and the next one catches up.
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
}

pub(super) fn push(address: &str) {
    let _ =
        window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(address)));
}

/// Loads the page again, fragment and all.
pub(super) fn reload() {
    let _ = window().location().reload();
}

/// Calls `changed` for as long as the page lives, whenever the player changes the fragment.
pub(super) fn on_change(changed: impl Fn() + 'static) {
    window_event_listener(ev::hashchange, move |_| changed());
}
