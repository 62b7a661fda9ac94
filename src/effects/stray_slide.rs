//! Puts a slider back when the finger that moved it was scrolling, or aiming at something beside it.
//!
//! A browser moves a slider as soon as it is touched, before it can know which.

use leptos::prelude::*;
use tictactoe_board::is_touch;
use tictactoe_controller::is_stray_slide;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::stray_input::intercept;

/// How far down its target a slider's track is: between the middle, on a tall card, and the foot.
const TRACK: f64 = 0.7;

struct Grip {
    slider: HtmlInputElement,
    value: String,
    x: i32,
    from_track: f64,
}

pub(super) fn guard() {
    let grip = StoredValue::new_local(None::<Grip>);
    let follow = move |event: &PointerEvent| {
        let Some(Grip { slider, value, x, from_track }) = grip.write_value().take() else { return false };
        if event.type_() == "pointercancel" || is_stray_slide(from_track, (event.client_x() - x).into()) {
            slider.set_value(&value);
            let _ = Event::new("input").and_then(|event| slider.dispatch_event(&event));
        }
        false
    };
    intercept("pointerup", follow);
    intercept("pointercancel", follow);
    intercept("pointerdown", move |event: &PointerEvent| {
        let slider = slider_of(event).filter(|_| is_touch(&event.pointer_type()));
        *grip.write_value() = slider.map(|slider| {
            let place = slider.get_bounding_client_rect();
            let from_track = f64::from(event.client_y()) - (place.top() + TRACK * place.height());
            Grip { value: slider.value(), slider, x: event.client_x(), from_track }
        });
        false
    });
}

pub(super) fn slider_of(event: &Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into::<HtmlInputElement>().ok().filter(|input| input.type_() == "range")
}
