//! A language's catalogue, and looking a message up in it.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use tictactoe_game::{Cell, Foul, SmallBoard};

use super::{Caption, Id, Language};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// One language.
pub struct Words {
    language: Language,
    english: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

/// A message, and the values of its variables so far.
pub(crate) struct Phrase<'a> {
    words: &'a Words,
    id: &'a str,
    values: FluentArgs<'a>,
}

impl Words {
    /// The language that is built in.
    pub fn english() -> Self {
        Self::of(Language::ENGLISH, None)
    }

    /// `language`, from the text of its file. `None` if that is something else, such as a host's error page.
    pub fn read(language: Language, catalogue: String) -> Option<Self> {
        let words = Self::of(language, Some(catalogue));
        (words.plain(Id::LanguageName) == language.name).then_some(words)
    }

    /// Which language it is.
    pub const fn language(&self) -> Language {
        self.language
    }

    /// A fixed label or heading.
    pub fn caption(&self, caption: Caption) -> String {
        self.phrase_at(caption as usize).text()
    }

    fn of(language: Language, translation: Option<String>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag.parse().unwrap_or_default()]);
        // The page isolates names itself, with elements: see `Sentence`.
        bundle.set_use_isolating(false);
        // English is the fallback, so that a translation can be tried before it is complete.
        let english = parsed(ENGLISH.to_owned());
        bundle.add_resource_overriding(Arc::clone(&english));
        if let Some(translation) = translation {
            bundle.add_resource_overriding(parsed(translation));
        }
        Self { language, english, bundle }
    }

    pub(crate) fn phrase(&self, id: Id) -> Phrase<'_> {
        self.phrase_at(id as usize)
    }

    pub(crate) fn plain(&self, id: Id) -> String {
        self.phrase(id).text()
    }

    /// An id is its message's index in the English file, which saves the page a second copy of every name.
    fn phrase_at(&self, index: usize) -> Phrase<'_> {
        let entry = self.english.get_entry(index);
        let id = if let Some(Entry::Message(message)) = entry { message.id.name } else { "" };
        Phrase { words: self, id, values: FluentArgs::new() }
    }
}

/// A catalogue with a mistake in it keeps its other messages, and a test finds the mistake.
fn parsed(catalogue: String) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(catalogue).unwrap_or_else(|(rest, _)| rest))
}

impl<'a> Phrase<'a> {
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<FluentValue<'a>>) -> Self {
        self.values.set(name, value.into());
        self
    }

    /// Sets `$row` and `$column`.
    pub(crate) fn at(self, cell: Cell) -> Self {
        self.with("row", cell.row() + 1).with("column", cell.column() + 1)
    }

    /// Sets `$cell`, in a message that goes into a [`Passage`](crate::Passage).
    pub(crate) fn naming(self, cell: Cell) -> Self {
        let name = self.words.cell_in_sentence(cell);
        self.with("cell", name)
    }

    /// Sets `$board`.
    pub(crate) fn on(self, board: SmallBoard) -> Self {
        self.with("board", board.index())
    }

    /// Sets `$foul`.
    pub(crate) fn for_foul(self, foul: Foul) -> Self {
        let name = match foul {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double-four",
            Foul::DoubleThree => "double-three",
        };
        self.with("foul", name)
    }

    /// A debug build panics if a variable has no value, so that tests notice.
    pub(crate) fn text(self) -> String {
        let (bundle, mut errors) = (&self.words.bundle, Vec::new());
        let pattern = bundle.get_message(self.id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&self.values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{}: {errors:?}", self.id);
        text.map_or_else(|| self.id.to_owned(), String::from)
    }
}
