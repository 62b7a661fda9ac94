//! Stops the tail of one gesture from acting on whatever its start brought under the finger or the focus.
//!
//! It listens before any control can, so every control is covered and none has to know.

use leptos::prelude::*;
use tictactoe_board::is_touch;
use tictactoe_controller::{DoubleTapGuard, Tap, is_stray_key};
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use super::intercept::{intercept, slider_of};

const CONTROLS: &str = "button, label, select, input";

/// A control, where its middle is on the screen, and under a finger whether it is switched on or what it has given.
type Target = Option<(Element, [i32; 2], Option<String>)>;

/// Returns a test of whether the latest press, by finger or mouse, is the second half of a double tap.
pub(super) fn guard() -> impl Fn() -> bool {
    let (taps, is_finger) =
        (StoredValue::new_local(DoubleTapGuard::<Target>::default()), StoredValue::new(false));
    let is_stray_press = StoredValue::new(false);
    let tap_of = move |event: &MouseEvent| Tap {
        millis: event.time_stamp(),
        point: (event.client_x().into(), event.client_y().into()),
        count: event.detail(),
        is_finger: is_finger.get_value(),
    };
    let target_at = move |point: (f64, f64)| target_at(point, is_finger.get_value());
    let is_stray = move |event: &MouseEvent| taps.read_value().is_stray(tap_of(event), target_at);

    intercept("pointerdown", move |event: &PointerEvent| {
        is_finger.set_value(is_touch(&event.pointer_type()));
        // The browser has not counted it yet.
        is_stray_press.set_value(taps.read_value().is_stray(Tap { count: 1, ..tap_of(event) }, target_at));
        false
    });
    // A press that slips would drag whatever is now under it.
    intercept("pointermove", move |event: &PointerEvent| event.buttons() != 0 && is_stray_press.get_value());
    // A select opens, and the focus moves, before there is a click.
    // A finger has had its say on a slider already, and the mouse that then stands in for it is less exact.
    intercept("mousedown", move |event: &MouseEvent| {
        is_stray_press.set_value(is_stray(event));
        is_stray_press.get_value() || is_finger.get_value() && slider_of(event).is_some()
    });
    intercept("click", move |event: &MouseEvent| {
        let is_stray = is_stray(event);
        if !is_stray {
            taps.write_value().admit(tap_of(event), target_at);
        }
        is_stray
    });
    intercept("keydown", |event: &KeyboardEvent| is_stray_key(&event.key(), event.repeat()));
    move || is_stray_press.get_value()
}

fn target_at((x, y): (f64, f64), is_finger: bool) -> Target {
    let control = document().element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()??;
    let place = control.get_bounding_client_rect();
    let middle = [place.left() + place.width() / 2.0, place.top() + place.height() / 2.0];
    // A finger that bounces would switch it off again, or take a second hint, before anything was seen.
    let pressed =
        control.get_attribute("aria-pressed").or(control.get_attribute("data-given")).filter(|_| is_finger);
    Some((control, middle.map(|pixels| pixels.round() as i32), pressed))
}
