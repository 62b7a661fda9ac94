//! The address bar, and the history behind it.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use tictactoe_controller::{HistoryEntry, HistoryState};
use wasm_bindgen::JsValue;

pub(super) fn current() -> HistoryEntry {
    HistoryEntry { address: window().location().href().unwrap_or_default(), state: state() }
}

fn state() -> Option<HistoryState> {
    let text = window().history().ok()?.state().ok()?.as_string()?;
    let (stay, depth) = text.split_once(' ')?;
    Some(HistoryState { stay: stay.parse().ok()?, depth: depth.parse().ok()? })
}

fn state_of(entry: &HistoryEntry) -> JsValue {
    entry.state.map(|HistoryState { stay, depth }| format!("{stay} {depth}")).into()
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

/// Loads the page again, fragment and all.
pub(super) fn reload() {
    let _ = window().location().reload();
}

/// Calls `changed` for as long as the page lives, whenever the player changes the fragment or goes back or forward.
pub(super) fn on_change(changed: impl Fn() + 'static) {
    window_event_listener(ev::popstate, move |_| changed());
}
