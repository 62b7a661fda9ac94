//! The browser's languages, and the catalogue that goes with them.

use leptos::prelude::window;
use tictactoe_text::{Language, Words};

use super::{download, frame};

/// The language picked before the app arrived, or else the `chosen` one, or else the browser's.
pub(super) fn wanted(chosen: Option<String>) -> Language {
    Language::suiting(&Vec::from_iter(frame::picked_language().or(chosen).into_iter().chain(preferred())))
}

pub(super) async fn load(language: Language) -> Option<Words> {
    if language == Language::ENGLISH {
        return Some(Words::english());
    }
    if let Some(words) = frame::fetched_catalogue(language).and_then(|text| Words::read(language, text)) {
        return Some(words);
    }
    Words::read(language, download::text_at(&frame::catalogue_url(language)?).await?)
}

/// What dates are written in.
pub(super) fn locale(language: Language) -> String {
    language.locale(&Vec::from_iter(preferred()))
}

fn preferred() -> impl Iterator<Item = String> {
    window().navigator().languages().into_iter().filter_map(|tag| tag.as_string())
}
