//! Text with parts that the page sets apart: players' names, cells, and a headline.

use std::fmt;

use tictactoe_controller::PlayerName;
use tictactoe_game::Cell;

use super::Id;
use crate::Words;

/// Unicode's bidirectional isolates mark where a name starts and ends. No name can contain either.
const NAME_OPEN: char = '\u{2068}';
const NAME_CLOSE: char = '\u{2069}';
/// Unicode's annotation characters mark a cell: its start, the start of its spoken form, and its end.
const CELL_OPEN: char = '\u{fff9}';
const CELL_READING: char = '\u{fffa}';
const CELL_CLOSE: char = '\u{fffb}';

/// Sentences in the order in which a screen reader speaks them. `Display` gives that spoken text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// What is said.
    pub sentences: Vec<Sentence>,
    /// What goes between two sentences.
    pub gap: String,
}

/// A sentence, or one line of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// How it is shown.
    pub weight: Weight,
    /// What it says.
    pub parts: Vec<SentencePart>,
}

/// How prominently a [`Sentence`] is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// It is shown first, and large.
    Headline,
    /// It is shown so as to catch the eye.
    Urgent,
    /// It is shown.
    Plain,
    /// It is only for screen readers, because the board already shows it.
    Spoken,
}

/// A part of a [`Sentence`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SentencePart {
    /// The catalogue's words.
    Words(String),
    /// A player's name.
    Name {
        /// As it is shown on their card.
        name: String,
        /// Such as "'s", which must stay on the name's line.
        ending: String,
    },
    /// A cell.
    Cell {
        /// As the move list and the board's edges name it.
        seen: String,
        /// As the cell itself is named to a screen reader.
        heard: String,
    },
}

impl Words {
    /// The value for a message's `$name`, marked so that it can be found wherever the language puts it.
    pub(crate) fn set_apart(&self, name: &PlayerName) -> String {
        format!("{NAME_OPEN}{}{NAME_CLOSE}", self.name(name))
    }

    /// The value for a message's `$cell`.
    pub(crate) fn cell_in_sentence(&self, cell: Cell) -> String {
        format!("{CELL_OPEN}{cell}{CELL_READING}{}{CELL_CLOSE}", self.phrase(Id::Place).at(cell).text())
    }

    /// Up to two sentences as one, so that the first takes no line to itself.
    pub(crate) fn run_on(&self, sentences: [Option<String>; 2]) -> String {
        Vec::from_iter(sentences.into_iter().flatten()).join(&self.plain(Id::SentenceGap))
    }

    pub(crate) fn passage(&self, messages: impl IntoIterator<Item = (Weight, String)>) -> Passage {
        let sentences =
            messages.into_iter().map(|(weight, text)| Sentence { weight, parts: parts_of(&text) });
        Passage { sentences: sentences.collect(), gap: self.plain(Id::SentenceGap) }
    }
}

/// A message's first line as the headline, and its second, if it has one, with the weight `detail`.
pub(crate) fn headed(message: &str, detail: Weight) -> [Option<(Weight, String)>; 2] {
    let mut lines = message.splitn(2, '\n');
    [Weight::Headline, detail].map(|weight| Some((weight, lines.next()?.to_owned())))
}

fn parts_of(text: &str) -> Vec<SentencePart> {
    let mut parts = Vec::new();
    for stretch in text.split(NAME_OPEN) {
        let mut words = stretch;
        if let Some((name, rest)) = stretch.split_once(NAME_CLOSE) {
            let ending;
            (ending, words) = rest.split_at(rest.find(|c: char| !c.is_ascii_graphic()).unwrap_or(rest.len()));
            parts.push(SentencePart::Name { name: name.to_owned(), ending: ending.to_owned() });
        }
        let pieces = words.split([CELL_OPEN, CELL_CLOSE]).filter(|piece| !piece.is_empty());
        parts.extend(pieces.map(|piece| match piece.split_once(CELL_READING) {
            Some((seen, heard)) => SentencePart::Cell { seen: seen.to_owned(), heard: heard.to_owned() },
            None => SentencePart::Words(piece.to_owned()),
        }));
    }
    parts
}

impl Sentence {
    /// The text as it is shown. `Display` gives the text as it is spoken.
    pub fn seen(&self) -> String {
        let seen = |part: &SentencePart| match part {
            SentencePart::Words(words) | SentencePart::Cell { seen: words, .. } => words.clone(),
            SentencePart::Name { name, ending } => format!("{name}{ending}"),
        };
        self.parts.iter().map(seen).collect()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.iter().try_for_each(|part| match part {
            SentencePart::Words(words) | SentencePart::Cell { heard: words, .. } => f.write_str(words),
            SentencePart::Name { name, ending } => write!(f, "{name}{ending}"),
        })
    }
}

impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.sentences.iter().map(Sentence::to_string)).join(&self.gap))
    }
}
