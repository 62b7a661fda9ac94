//! A record that is a list, read entry by entry so that one bad entry costs only itself.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;
use tictactoe_game::SaveError;

use super::slot::{Reading, version};

pub(crate) trait ListEntry: Sized {
    /// The list's version, and the name of its field.
    const VERSION: u64;
    const FIELD: &str = "games";

    fn read(text: &str) -> Result<Self, SaveError>;

    fn write(&self) -> Option<String>;

    /// What can still be read of a damaged entry at the start of `text`.
    fn salvage(_text: &str) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct List<E> {
    pub(crate) entries: Vec<E>,
    /// Those of a later release, as they were found, each with the number of entries that follow it.
    newer: Vec<(String, usize)>,
}

impl<E> Default for List<E> {
    fn default() -> Self {
        Self { entries: Vec::new(), newer: Vec::new() }
    }
}

#[derive(Deserialize)]
struct StoredList<'text> {
    #[serde(borrow, alias = "days", alias = "entries")]
    games: Vec<&'text RawValue>,
}

impl<E: ListEntry> List<E> {
    pub(crate) fn read(text: &str) -> Reading<Self> {
        let version = version(text, E::VERSION);
        if version == Err(SaveError::Newer) {
            return Err(SaveError::Newer).into();
        }
        let stored = serde_json::from_str::<StoredList<'_>>(text).ok().filter(|_| version.is_ok());
        let (mut list, mut is_whole) = (Self::default(), stored.is_some());
        let texts = stored
            .map_or_else(|| objects_in(text), |stored| stored.games.into_iter().map(RawValue::get).collect());
        for text in texts {
            let count = list.entries.len();
            match E::read(text) {
                Ok(entry) => list.entries.push(entry),
                Err(SaveError::Newer) => list.newer.push((text.to_owned(), count)),
                Err(_) => {
                    is_whole = false;
                    list.entries.extend(E::salvage(text));
                }
            }
        }
        list.newer.iter_mut().for_each(|(_, place)| *place = list.entries.len() - *place);
        Reading { value: Some(list), fault: (!is_whole).then_some(SaveError::Damaged) }
    }

    pub(crate) fn write(&self) -> Option<String> {
        let mut texts = Vec::from_iter(self.entries.iter().filter_map(E::write));
        let count = texts.len();
        for (text, following) in self.newer.iter().rev() {
            texts.insert(count.saturating_sub(*following), text.clone());
        }
        (!texts.is_empty())
            .then(|| format!(r#"{{"version":{},"{}":[{}]}}"#, E::VERSION, E::FIELD, texts.join(",")))
    }

    /// The entries, unless a later release wrote any of them.
    pub(crate) fn into_whole(self) -> Result<Vec<E>, SaveError> {
        self.newer.is_empty().then_some(self.entries).ok_or(SaveError::Newer)
    }

    /// The texts of the entries that a later release wrote.
    pub(crate) fn newer(&self) -> impl Iterator<Item = &str> {
        self.newer.iter().map(|(text, _)| text.as_str())
    }
}

/// Every JSON object in text that is cut off or broken. One that does not end runs on to the end of the text.
fn objects_in(text: &str) -> Vec<&str> {
    let object_at = |(start, _): (usize, &str)| {
        let first = Deserializer::from_str(&text[start..]).into_iter::<&RawValue>().next();
        first.and_then(Result::ok).map_or(&text[start..], RawValue::get)
    };
    // The saves inside an entry have their quotation marks escaped, so they do not match.
    text.match_indices(r#"{""#).map(object_at).collect()
}
