//! The message ids, which `build.rs` generates from `locales/en.ftl`.
//!
//! [`Id`] is private to this crate, so a message that no code uses is a dead-code warning.

include!(concat!(env!("OUT_DIR"), "/ids.rs"));
