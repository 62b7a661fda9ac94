//! Unicode's normal forms and control characters.

use std::borrow::Cow;

/// Typed text with full-width letters, digits and punctuation as their plain forms (NFKC), so that `ｈ８` is `h8`.
#[doc(hidden)]
pub fn normalize_input(text: &str) -> Cow<'_, str> {
    normalize(text, Form::Nfkc)
}

/// Each accent joined to its letter (NFC).
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    normalize(text, Form::Nfc)
}

/// Control characters proper, line separators, and the codes that override text direction.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

enum Form {
    Nfc,
    Nfkc,
}

#[cfg(not(all(feature = "unstable-js", target_arch = "wasm32")))]
fn normalize(text: &str, form: Form) -> Cow<'_, str> {
    use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;

    match form {
        Form::Nfc => Normalizer::new_nfc().normalize(text),
        Form::Nfkc => Normalizer::new_nfkc().normalize(text),
    }
}

/// A browser has the tables already, which spares the page their download.
#[cfg(all(feature = "unstable-js", target_arch = "wasm32"))]
fn normalize(text: &str, form: Form) -> Cow<'_, str> {
    // Replaying a save reads every cell, and each call into JavaScript copies its text twice.
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let name = match form {
        Form::Nfc => "NFC",
        Form::Nfkc => "NFKC",
    };
    Cow::Owned(js_sys::JsString::from(text).normalize(name).into())
}
