//! The address bar, and the history behind it.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use tictactoe_controller::{HistoryEntry, HistoryState};
use wasm_bindgen::JsValue;

pub(super) fn current() -> HistoryEntry {
    HistoryEntry { address: window().location().href().unwrap_or_default(), state: state() }
}

fn state() -> Option<HistoryState> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

fn state_of(entry: &HistoryEntry) -> JsValue {
    entry.state.and_then(|state| serde_json::to_string(&state).ok()).into()
}

pub(super) fn replace(entry: &HistoryEntry) {
    // Browsers refuse very frequent changes, and the next one catches up.
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state_of(entry), "", Some(&entry.address)));
}

pub(super) fn push(entry: &HistoryEntry) {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&state_of(entry), "", Some(&entry.address)));
}

pub(super) fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

pub(super) fn go_forward() {
    let _ = window().history().and_then(|history| history.forward());
}

/// Loads the page again, fragment and all.
pub(super) fn reload() {
    let _ = window().location().reload();
}

/// Calls `changed` for as long as the page lives, whenever the player changes the fragment or goes back or forward.
pub(super) fn on_change(changed: impl Fn() + 'static) {
    window_event_listener(ev::popstate, move |_| changed());
}
