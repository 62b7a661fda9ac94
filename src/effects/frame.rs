//! The parts of `index.html` that stand outside the app.

use leptos::prelude::{document, window, window_event_listener_untyped};

/// Takes away the empty frame that showed while the app loaded.
pub(crate) fn remove_placeholder() {
    if let Some(placeholder) = document().get_element_by_id("placeholder") {
        placeholder.remove();
    }
}

/// Tells the player that the app has stopped. It uses no signals, so it works after a panic.
pub(crate) fn show_failure() {
    if let Some(message) = document().get_element_by_id("failure") {
        let _ = message.remove_attribute("hidden");
    }
}

/// Calls `ready` whenever `web/boot.js` finds that a reload would bring a newer release.
pub(super) fn on_update(ready: impl Fn() + 'static) {
    window_event_listener_untyped("updateready", move |_| ready());
}

pub(super) fn look_for_update() {
    let _ = web_sys::Event::new("lookforupdate").and_then(|event| window().dispatch_event(&event));
}

/// The address of the worker's script, which a release build names after its contents.
pub(super) fn worker_url() -> Option<String> {
    content_of("worker")
}

/// The relay that a release was built for or, under `scripts/serve`, the one that runs beside the page.
pub(super) fn relay_url() -> Option<String> {
    content_of("relay").filter(|url| !url.is_empty()).or_else(|| {
        let port = option_env!("TICTACTOE_SERVED_RELAY_PORT")?;
        Some(format!("ws://{}:{port}", window().location().hostname().ok()?))
    })
}

/// The tab's title.
pub(crate) fn title() -> String {
    document().title()
}

pub(crate) fn set_title(title: &str) {
    document().set_title(title);
}

fn content_of(meta_id: &str) -> Option<String> {
    document().get_element_by_id(meta_id)?.get_attribute("content")
}
