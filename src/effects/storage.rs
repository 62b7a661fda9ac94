//! Local storage, which may be blocked or full.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub(crate) fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok().flatten()
}

/// Whether the text was stored.
pub(crate) fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub(crate) fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}

/// Calls `changed` for as long as the page lives, whenever another tab may have written.
pub(crate) fn on_change(changed: impl Fn() + Copy + 'static) {
    window_event_listener(ev::storage, move |_| changed());
    // A page restored by the Back button has missed the events meanwhile.
    window_event_listener(ev::pageshow, move |_| changed());
}
