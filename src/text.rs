//! The page's words.
//!
//! A browser that translates the page replaces its text nodes, and Leptos would go on writing to the
//! old ones. So text that changes is never a child closure. It is a [`Text`] or a [`SentenceText`].

use std::sync::Arc;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use tictactoe_text::{Caption, Sentence, SentencePart, Words};

use crate::keyed::Keyed;

pub(crate) fn provide_words() {
    provide_context(Arc::new(Words::english()));
}

pub(crate) fn words() -> Arc<Words> {
    expect_context()
}

pub(crate) fn caption(caption: Caption) -> String {
    words().caption(caption)
}

/// Text that changes. It is written only when it does, so that a screen reader hears it once.
#[component]
pub(crate) fn Text(#[prop(into)] value: Signal<Option<String>>) -> impl IntoView {
    view! { <span prop:textContent=Memo::new(move |_| value.get().unwrap_or_default())></span> }
}

/// A sentence in which each name has its own direction, and is cut short if it is long.
#[component]
pub(crate) fn SentenceText(#[prop(into)] value: Signal<Sentence>) -> impl IntoView {
    let part = |part: SentencePart| match part {
        SentencePart::Words(words) => EitherOf3::A(words),
        SentencePart::Gap(gap) => EitherOf3::B(view! { <span class="gap">{gap}</span> }),
        SentencePart::Name { name, ending } => {
            EitherOf3::C(view! { <span class="unbroken"><bdi>{name}</bdi>{ending}</span> })
        }
    };

    view! {
        <Keyed key=Memo::new(move |_| value.read().to_string())>
            <span>{value.get_untracked().0.into_iter().map(part).collect_view()}</span>
        </Keyed>
    }
}
