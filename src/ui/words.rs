//! The words of the current language.

use std::sync::Arc;

use leptos::prelude::*;
use tictactoe_text::{Caption, Words};

use crate::view::track_until_dropped;

type CurrentWords = ReadSignal<Arc<Words>>;

pub(super) fn provide_words(words: CurrentWords) {
    provide_context(words);
}

/// It reads a signal, so a closure that calls it follows the language.
pub(crate) fn words() -> Arc<Words> {
    let words = expect_context::<CurrentWords>();
    track_until_dropped(&words);
    words.get_untracked()
}

/// For an attribute, or for `prop:textContent`.
pub(crate) fn caption(caption: Caption) -> impl Fn() -> String + Copy {
    move || words().caption(caption)
}
