//! A language's catalogue, and looking a message up in it.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use tictactoe_game::{Cell, SmallBoard};

use crate::Language;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// One language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// A message being given its values.
pub(crate) struct Phrase<'a> {
    words: &'a Words,
    id: &'a str,
    values: FluentArgs<'a>,
}

impl Words {
    /// The language that is built in.
    pub fn english() -> Self {
        Self::of(Language::ENGLISH, vec![parsed(ENGLISH.to_owned())])
    }

    /// `language`, from the text of its file. `None` if that is something else, such as a host's error page.
    pub fn read(language: Language, catalogue: String) -> Option<Self> {
        // English lies under it, so that a translation can be tried before it is whole.
        let words = Self::of(language, vec![parsed(ENGLISH.to_owned()), parsed(catalogue)]);
        (words.plain("language-name") == language.name).then_some(words)
    }

    /// Which language it is.
    pub const fn language(&self) -> Language {
        self.language
    }

    fn of(language: Language, catalogues: Vec<FluentResource>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag.parse().unwrap_or_default()]);
        // Only names are set apart, and as elements: see `Sentence`.
        bundle.set_use_isolating(false);
        catalogues.into_iter().for_each(|catalogue| bundle.add_resource_overriding(catalogue));
        Self { language, bundle }
    }

    pub(crate) fn phrase<'a>(&'a self, id: &'a str) -> Phrase<'a> {
        Phrase { words: self, id, values: FluentArgs::new() }
    }

    pub(crate) fn plain(&self, id: &str) -> String {
        self.phrase(id).text()
    }
}

/// A catalogue with a mistake in it keeps its other messages, and a test finds the mistake.
fn parsed(catalogue: String) -> FluentResource {
    FluentResource::try_new(catalogue).unwrap_or_else(|(rest, _)| rest)
}

impl<'a> Phrase<'a> {
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<FluentValue<'a>>) -> Self {
        self.values.set(name, value.into());
        self
    }

    pub(crate) fn at(self, cell: Cell) -> Self {
        self.with("row", cell.row() + 1).with("column", cell.column() + 1)
    }

    /// For a message that goes into a [`Passage`](crate::Passage).
    pub(crate) fn naming(self, cell: Cell) -> Self {
        let name = self.words.cell_in_sentence(cell);
        self.with("cell", name)
    }

    pub(crate) fn on(self, board: SmallBoard) -> Self {
        self.with("board", board.index())
    }

    /// A missing message shows as its id, and in a debug build stops the test that meets it.
    pub(crate) fn text(self) -> String {
        let (bundle, mut errors) = (&self.words.bundle, Vec::new());
        let pattern = bundle.get_message(self.id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&self.values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{}: {errors:?}", self.id);
        text.map_or_else(|| self.id.to_owned(), String::from)
    }
}
