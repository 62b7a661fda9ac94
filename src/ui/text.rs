//! Text that can change.
//!
//! A browser that translates the page replaces its text nodes, and Leptos would go on writing to the
//! old ones. So text that changes is never a child closure. It is an element's `textContent`, a [`Text`] or
//! a [`PassageText`].

use leptos::either::EitherOf3;
use leptos::prelude::*;
use tictactoe_text::{Passage, Sentence, SentencePart, Weight};

use super::keyed::Keyed;

/// Chinese, Japanese, Korean and emoji come after it, and are twice as wide as Latin.
const FIRST_WIDE_LETTER: char = '\u{2e80}';

/// Text that changes. It is written only when it does, so that a screen reader hears it once.
#[component]
pub(crate) fn Text(#[prop(into)] value: Signal<Option<String>>) -> impl IntoView {
    view! { <span prop:textContent=Memo::new(move |_| value.get().unwrap_or_default())></span> }
}

/// The value of `--length`, by which the style sheet makes long text smaller.
pub(crate) fn length_of(text: &str) -> String {
    text.chars().map(|letter| if letter < FIRST_WIDE_LETTER { 1 } else { 2 }).sum::<usize>().to_string()
}

/// Sentences in which each name has its own direction, and is cut short if it is long.
#[component]
pub(crate) fn PassageText(#[prop(into)] value: Signal<Passage>) -> impl IntoView {
    let sentences = move || {
        let Passage { sentences, gap } = value.get_untracked();
        let gaps = (0..).map(move |index| (index > 0).then(|| gap.clone()));
        gaps.zip(sentences).map(|(gap, sentence)| view! { {gap}<SentenceText sentence /> }).collect_view()
    };

    view! {
        <Keyed key=Memo::new(move |_| value.read().to_string())>
            <span class="passage">{sentences()}</span>
        </Keyed>
    }
}

#[component]
fn SentenceText(sentence: Sentence) -> impl IntoView {
    let class = match sentence.weight {
        Weight::Headline => "headline",
        Weight::Urgent => "plain urgent",
        Weight::Plain => "plain",
        Weight::Spoken => "unseen",
    };
    let length = length_of(&sentence.seen());
    let part = |part: SentencePart| match part {
        SentencePart::Words(words) => EitherOf3::A(words),
        SentencePart::Name { name, ending } => {
            EitherOf3::B(view! { <span class="unbroken"><bdi>{name}</bdi>{ending}</span> })
        }
        // The style sheet writes the notation, which keeps it from a translator and a screen reader.
        SentencePart::Cell { seen, heard } => EitherOf3::C(view! {
            <b aria-hidden="true" data-cell=seen></b>
            <span class="unseen">{heard}</span>
        }),
    };

    view! { <span class=class style=("--length", length)>{sentence.parts.into_iter().map(part).collect_view()}</span> }
}
