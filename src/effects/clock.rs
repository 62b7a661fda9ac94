//! The date and the time of day.

use js_sys::{Array, Date, Intl, JSON};
use tictactoe_controller::{Clock, Timestamp};
use tictactoe_daily::Day;
use wasm_bindgen::{JsCast, JsValue};

/// How much of a day's date is written.
#[derive(Clone, Copy)]
pub(crate) enum DateStyle {
    Full,
    Brief,
    Month,
    WeekdayLetter,
}

pub(super) fn now() -> Clock {
    let now = Date::new_0();
    Clock { time: Timestamp((now.get_time() / 1000.0) as u32), zone: -now.get_timezone_offset() as i16 }
}

/// In the player's time zone, as their browser writes dates.
pub(crate) fn written(Timestamp(seconds): Timestamp) -> Option<String> {
    write(f64::from(seconds), r#"{ "dateStyle": "medium", "timeStyle": "short" }"#)
}

/// In the calendar that the puzzles go by, whichever the browser prefers.
pub(crate) fn date(day: Day, style: DateStyle) -> String {
    let parts = match style {
        DateStyle::Full => r#""dateStyle": "full""#,
        DateStyle::Brief => r#""weekday": "short", "month": "short", "day": "numeric""#,
        DateStyle::Month => r#""month": "long", "year": "numeric""#,
        DateStyle::WeekdayLetter => r#""weekday": "narrow""#,
    };
    let options = format!(r#"{{ "timeZone": "UTC", "calendar": "gregory", {parts} }}"#);
    write(f64::from(day.number()) * 86_400.0, &options).unwrap_or_default()
}

fn write(seconds: f64, options: &str) -> Option<String> {
    let format =
        Intl::DateTimeFormat::new(&Array::new(), JSON::parse(options).ok()?.unchecked_ref()).format();
    format.call1(&JsValue::NULL, &(seconds * 1000.0).into()).ok()?.as_string()
}
