//! Recognising binary files and unsupported formats, so that the error can say what it was given.

/// Whether it was never text. A few stray bytes are only a name in some other encoding.
pub(super) fn is_binary(text: &str) -> bool {
    let is_stray = |c: &char| *c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace();
    text.contains('\0') || 2 * text.chars().filter(is_stray).count() > text.chars().count()
}

/// The name of another program's format.
pub(super) fn unread_format(text: &str) -> Option<&'static str> {
    if text.starts_with("<?xml") { Some("XML") } else { is_offsets(text).then_some("c-gomoku-cli") }
}

/// Pairs of numbers that count from the centre, and so may be negative.
fn is_offsets(text: &str) -> bool {
    let mut numbers = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    text.contains('-') && text.contains(',') && numbers.all(|number| number.parse::<i8>().is_ok())
}
