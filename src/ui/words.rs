//! The words of the current language.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};
use tictactoe_text::{Caption, Words};

type CurrentWords = ReadSignal<Arc<Words>>;

pub(super) fn provide_words(words: CurrentWords) {
    provide_context(words);
}

/// It reads a signal, so a closure that calls it follows the language.
pub(crate) fn words() -> Arc<Words> {
    let words = expect_context::<CurrentWords>();
    // Leptos leaves a dropped reader subscribed, and this signal may never be set again.
    if let Some(reader) = Observer::get() {
        let source = words.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
    words.get()
}

/// For an attribute, or for `prop:textContent`.
pub(crate) fn caption(caption: Caption) -> impl Fn() -> String + Copy {
    move || words().caption(caption)
}
