//! Sound and language.

mod language_select;
mod sound_checkbox;

pub(crate) use self::language_select::LanguageSelect;
pub(crate) use self::sound_checkbox::SoundCheckbox;
