//! The numbers, blanks and separators that every reader shares.

/// Reads plain digits. A number that overflows saturates, so that it is refused as too big and not as unreadable.
pub(crate) fn parse_digits(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

/// Reads a board's width, height or line length. It saturates in the same way.
pub(crate) fn parse_length(text: &str) -> Option<u8> {
    parse_digits(text.trim()).map(|number| u8::try_from(number).unwrap_or(u8::MAX))
}

/// White space or a byte-order mark.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub(crate) fn is_separator(c: char) -> bool {
    // The commas of Chinese, Japanese and Arabic lists have no plain form to normalise to.
    matches!(c, ',' | ';' | '、' | '،') || c.is_whitespace()
}
