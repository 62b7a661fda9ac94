//! The only code that touches storage, the address bar, timers and the worker.

pub(crate) mod address;
pub(crate) mod clipboard;
pub(crate) mod dialog;
pub(crate) mod focus;
pub(crate) mod frame;
pub(crate) mod lock;
pub(crate) mod storage;
pub(crate) mod tasks;
pub(crate) mod worker;

/// A fresh seed for the engine.
pub(crate) fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Composes accents, so that a name compares equal however a keyboard spelled it. The browser has
/// the Unicode tables already.
pub(crate) fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
