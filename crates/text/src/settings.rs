//! Choosing the language that suits a player.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use crate::Language;

impl Language {
    /// The first of `preferred` that there is a catalogue for, or else English.
    ///
    /// ```
    /// use tictactoe_text::Language;
    ///
    /// assert_eq!(Language::suiting(&["gl", "pt-BR", "en"]).name, "Português");
    /// ```
    pub fn suiting(preferred: &[impl AsRef<[u8]>]) -> Self {
        let preferred = convert_vec_str_to_langids_lossy(preferred);
        let offered = convert_vec_str_to_langids_lossy(Self::ALL.iter().map(|language| language.tag));
        let best = negotiate_languages(&preferred, &offered, None, NegotiationStrategy::Lookup);
        let found = Self::ALL.iter().find(|language| best.first().is_some_and(|&id| *id == language.tag));
        found.copied().unwrap_or(Self::ENGLISH)
    }

    /// A well-formed tag for it, with the region that the player prefers, so that `en-GB` keeps its own dates.
    pub fn locale(self, preferred: &[impl AsRef<[u8]>]) -> String {
        let mut varieties = convert_vec_str_to_langids_lossy(preferred).into_iter();
        varieties.find(|id| id.language == self.tag).map_or_else(|| self.tag.to_owned(), |id| id.to_string())
    }
}
