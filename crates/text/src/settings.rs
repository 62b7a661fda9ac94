//! Choosing the language that suits a player.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use crate::Language;

impl Language {
    /// The first of `preferred` that there is a catalogue for, or else English. Simplified Chinese does not
    /// stand in for Traditional. `web/start/language.js` has the same rule, for before the app arrives.
    ///
    /// ```
    /// use tictactoe_text::Language;
    ///
    /// assert_eq!(Language::suiting(&["gl", "pt-BR", "en"]).name, "Português");
    /// ```
    pub fn suiting(preferred: &[impl AsRef<[u8]>]) -> Self {
        let preferred = convert_vec_str_to_langids_lossy(without_traditional_chinese(preferred));
        let offered = convert_vec_str_to_langids_lossy(Self::ALL.iter().map(|language| language.tag));
        let best = negotiate_languages(&preferred, &offered, None, NegotiationStrategy::Lookup);
        let found = Self::ALL.iter().find(|language| best.first().is_some_and(|&id| *id == language.tag));
        found.copied().unwrap_or(Self::ENGLISH)
    }

    /// A well-formed tag for it, with the region that the player prefers, so that `en-GB` keeps its own dates.
    pub fn locale(self, preferred: &[impl AsRef<[u8]>]) -> String {
        let mut varieties =
            convert_vec_str_to_langids_lossy(without_traditional_chinese(preferred)).into_iter();
        varieties.find(|id| id.language == self.tag).map_or_else(|| self.tag.to_owned(), |id| id.to_string())
    }
}

/// A browser adds a bare `zh` after `zh-TW` by itself, so there that means Traditional too.
fn without_traditional_chinese(preferred: &[impl AsRef<[u8]>]) -> impl Iterator<Item = &[u8]> {
    let mut has_asked_for_traditional = false;
    preferred.iter().map(AsRef::as_ref).filter(move |tag| {
        let is_traditional = convert_vec_str_to_langids_lossy([tag]).iter().any(|id| {
            id.language == "zh"
                && match (id.script, id.region) {
                    (Some(script), _) => script.as_str() == "Hant",
                    (None, Some(region)) => matches!(region.as_str(), "TW" | "HK" | "MO"),
                    (None, None) => has_asked_for_traditional,
                }
        });
        has_asked_for_traditional |= is_traditional;
        !is_traditional
    })
}
