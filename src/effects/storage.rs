//! Local and session storage, which may be blocked or full.

use js_sys::Promise;
use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use tictactoe_controller::{Scope, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    // With `catch`, because plain HTTP pages have no `navigator.storage` at all.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn request_persistence() -> Result<Promise, JsValue>;
}

pub(super) struct BrowserStorage;

fn area(scope: Scope) -> Option<web_sys::Storage> {
    match scope {
        Scope::Site => window().local_storage().ok()?,
        Scope::Tab => window().session_storage().ok()?,
    }
}

impl Storage for BrowserStorage {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        area(scope)?.get_item(key).ok()?
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        area(scope).is_some_and(|area| {
            text.map_or_else(|| area.remove_item(key), |text| area.set_item(key, text)).is_ok()
        })
    }
}

/// Chromium and Safari decide by themselves. Firefox would ask the player, and only its name tells it from them:
/// Chromium's permission reads "prompt" too.
pub(super) fn persist() {
    if window().navigator().user_agent().is_ok_and(|agent| !agent.contains("Firefox/"))
        && let Ok(request) = request_persistence()
    {
        spawn_local(async { _ = JsFuture::from(request).await });
    }
}

/// Calls `changed` for as long as the page lives, whenever another tab may have written.
pub(super) fn on_change(changed: impl Fn() + Copy + 'static) {
    window_event_listener(ev::storage, move |_| changed());
    // A page restored by the Back button has missed the events meanwhile.
    window_event_listener(ev::pageshow, move |_| changed());
}
