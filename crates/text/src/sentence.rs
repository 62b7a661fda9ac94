//! Text with players' names in it, which the page sets apart with their own direction and length.

use std::fmt;

use tictactoe_controller::PlayerName;

use crate::Words;

/// Unicode's own brackets for text of unknown direction. No name can hold either.
const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';

/// One or more sentences. It prints as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<SentencePart>);

/// A stretch of a [`Sentence`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SentencePart {
    /// The catalogue's words.
    Words(String),
    /// What parts one sentence from the next, where a line may well break.
    Gap(String),
    /// A player's name.
    Name {
        /// As it is shown on their card.
        name: String,
        /// Such as "'s", which must stay on the name's line.
        ending: String,
    },
}

impl Words {
    /// The value for a message's `$name`, wherever the language puts it.
    pub(crate) fn set_apart(&self, name: &PlayerName) -> String {
        format!("{OPEN}{}{CLOSE}", self.name(name))
    }

    pub(crate) fn sentence(&self, sentences: impl IntoIterator<Item = String>) -> Sentence {
        let sentences = Vec::from_iter(sentences.into_iter().map(|text| parts_of(&text)));
        Sentence(sentences.join(&SentencePart::Gap(self.plain("sentence-gap"))))
    }
}

fn parts_of(text: &str) -> Vec<SentencePart> {
    let mut parts = Vec::new();
    for stretch in text.split(OPEN) {
        let mut words = stretch;
        if let Some((name, rest)) = stretch.split_once(CLOSE) {
            let ending;
            (ending, words) = rest.split_at(rest.find(|c: char| !c.is_ascii_graphic()).unwrap_or(rest.len()));
            parts.push(SentencePart::Name { name: name.to_owned(), ending: ending.to_owned() });
        }
        parts.extend((!words.is_empty()).then(|| SentencePart::Words(words.to_owned())));
    }
    parts
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            SentencePart::Words(words) | SentencePart::Gap(words) => f.write_str(words),
            SentencePart::Name { name, ending } => write!(f, "{name}{ending}"),
        })
    }
}
