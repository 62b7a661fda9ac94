//! The languages that there are.

/// One of the catalogues in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Language {
    /// What it calls itself.
    pub name: &'static str,
    /// Such as `pt`. It names the file, and is what is stored.
    pub tag: &'static str,
    /// The page is mirrored for it.
    pub is_right_to_left: bool,
}

impl Language {
    /// The one that is built in.
    pub const ENGLISH: Self = Self { name: "English", tag: "en", is_right_to_left: false };
    /// In the order in which they are listed.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
}
