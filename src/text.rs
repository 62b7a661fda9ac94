//! The page's words.
//!
//! A browser that translates the page replaces its text nodes, and Leptos would go on writing to the
//! old ones. So text that changes is never a child closure: it is an element's `prop:textContent`, or
//! is built afresh by [`Keyed`].

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use tictactoe_text::{Caption, Sentence, SentencePart, Words};

use crate::flow::Keyed;

pub(crate) fn provide_words() {
    provide_context(Arc::new(Words::english()));
}

pub(crate) fn words() -> Arc<Words> {
    expect_context()
}

pub(crate) fn caption(caption: Caption) -> String {
    words().caption(caption)
}

/// A sentence in which each name has its own direction, and is cut short if it is long.
#[component]
pub(crate) fn SentenceText(#[prop(into)] sentence: Signal<Sentence>) -> impl IntoView {
    let part = |part: SentencePart| match part {
        SentencePart::Words(words) => Either::Left(words),
        SentencePart::Name { name, ending } => {
            Either::Right(view! { <span class="unbroken"><bdi>{name}</bdi>{ending}</span> })
        }
    };
    let whole =
        move |Sentence(parts): Sentence| view! { <span>{parts.into_iter().map(part).collect_view()}</span> };

    view! { <Keyed value=sentence children=whole /> }
}
