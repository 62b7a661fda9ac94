//! Holds back a slider's new value until the finger on it is known to mean it, and puts it back if not.
//!
//! A browser moves a slider as soon as it is touched, even by a scroll or the second half of a double tap.

use std::time::Duration;

use leptos::prelude::*;
use tictactoe_board::is_touch;
use tictactoe_controller::SliderTouch;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::intercept::{intercept, slider_of};

/// How far down its target a slider's track is: between the middle, on a tall card, and the foot.
const TRACK: f64 = 0.7;

struct Grip {
    slider: HtmlInputElement,
    landing: PointerEvent,
    touch: SliderTouch,
    has_ended: bool,
    value_before: String,
    value_held_back: Option<String>,
}

pub(super) fn guard(is_stray_press: impl Fn() -> bool + 'static) {
    let grip = StoredValue::new_local(None::<Grip>);
    intercept("pointerdown", move |event: &PointerEvent| {
        if let Some(slider) = slider_of(event) {
            grip.set_value(
                is_touch(&event.pointer_type()).then(|| Grip::new(slider, event, is_stray_press())),
            );
        }
        false
    });
    intercept("input", move |event: &Event| {
        grip.write_value().as_mut().is_some_and(|grip| grip.holds_back(event))
    });
    for kind in ["pointermove", "pointerup", "pointercancel"] {
        intercept(kind, move |event: &PointerEvent| {
            // Taken out, so that the listener above lets through the `input` that this may send.
            let Some(mut held) = grip.write_value().take() else { return false };
            held.follow(event);
            if held.has_ended {
                // A moment later, because a browser may move the slider once more as the touch ends.
                set_timeout(move || _ = grip.write_value().take_if(|grip| grip.has_ended), Duration::ZERO);
            }
            grip.set_value(Some(held));
            false
        });
    }
}

impl Grip {
    fn new(slider: HtmlInputElement, landing: &PointerEvent, is_stray: bool) -> Self {
        let place = slider.get_bounding_client_rect();
        let from_track = f64::from(landing.client_y()) - (place.top() + TRACK * place.height());
        Self {
            landing: landing.clone(),
            touch: SliderTouch::landed(from_track, is_stray),
            has_ended: false,
            value_before: slider.value(),
            value_held_back: None,
            slider,
        }
    }

    fn holds_back(&mut self, input: &Event) -> bool {
        if self.touch == SliderTouch::Deliberate || slider_of(input).as_ref() != Some(&self.slider) {
            return false;
        }
        if self.touch == SliderTouch::Stray {
            self.slider.set_value(&self.value_before);
        } else {
            self.value_held_back = Some(self.slider.value());
        }
        true
    }

    fn follow(&mut self, event: &PointerEvent) {
        // A stylus goes on hovering after it has lifted.
        if self.has_ended || event.pointer_id() != self.landing.pointer_id() {
            return;
        }
        let (across, down) =
            (event.client_x() - self.landing.client_x(), event.client_y() - self.landing.client_y());
        let (was, moved) = (self.touch, self.touch.moved(across.into(), down.into()));
        (self.touch, self.has_ended) = match event.type_().as_str() {
            "pointermove" => (moved, false),
            "pointerup" => (moved.lifted(), true),
            _ => (SliderTouch::Stray, true),
        };
        match (was, self.touch) {
            (_, SliderTouch::Deliberate) => {
                self.value_held_back.take().iter().for_each(|value| self.send(value))
            }
            (SliderTouch::Deliberate, SliderTouch::Stray) => self.send(&self.value_before),
            (_, SliderTouch::Stray) => self.slider.set_value(&self.value_before),
            _ => {}
        }
    }

    fn send(&self, value: &str) {
        self.slider.set_value(value);
        let _ = Event::new("input").and_then(|event| self.slider.dispatch_event(&event));
    }
}
