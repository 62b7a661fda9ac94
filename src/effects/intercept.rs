//! Hearing an event before any control can, and swallowing it if it is unwanted.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement};

/// For as long as the page lives, swallows each event of this kind for which `is_unwanted` holds.
pub(crate) fn intercept<E: JsCast>(kind: &str, is_unwanted: impl Fn(&E) -> bool + 'static) {
    swallow(kind, Box::new(move |event| event.dyn_ref().is_some_and(&is_unwanted)));
}

fn swallow(kind: &str, is_unwanted: Box<dyn Fn(&Event) -> bool>) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if is_unwanted(&event) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    let _ = window().add_event_listener_with_callback_and_bool(
        kind,
        listener.into_js_value().unchecked_ref(),
        true,
    );
}

/// The slider that `event` is aimed at, if it is aimed at one.
pub(super) fn slider_of(event: &Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into::<HtmlInputElement>().ok().filter(|input| input.type_() == "range")
}
