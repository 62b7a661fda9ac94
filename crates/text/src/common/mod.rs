//! What every feature uses: looking a message up, and the words of any game.

mod board;
mod errors;
mod game;
mod ideas;
mod ids;
mod language;
mod naming;
mod records;
mod sentence;
mod status;
mod words;

pub use ids::Caption;
pub(crate) use ids::Id;
pub use language::Language;
pub(crate) use sentence::headed;
pub use sentence::{Passage, Sentence, SentencePart, Weight};
pub(crate) use words::Phrase;
pub use words::Words;
