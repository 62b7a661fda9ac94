//! The date and the time of day.

use js_sys::{Array, Date, Intl, JSON};
use tictactoe_controller::Timestamp;
use wasm_bindgen::{JsCast, JsValue};

pub(super) fn now() -> Timestamp {
    Timestamp((Date::now() / 1000.0) as u32)
}

/// In the player's time zone, as their browser writes dates.
pub(crate) fn written(Timestamp(seconds): Timestamp) -> Option<String> {
    let style = JSON::parse(r#"{ "dateStyle": "medium", "timeStyle": "short" }"#).ok()?;
    let format = Intl::DateTimeFormat::new(&Array::new(), style.unchecked_ref()).format();
    format.call1(&JsValue::NULL, &(f64::from(seconds) * 1000.0).into()).ok()?.as_string()
}
