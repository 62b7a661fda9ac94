//! Sound and language.

mod language;
mod sound;
