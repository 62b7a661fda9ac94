//! Following the brackets of SGF that comes in pieces, to tell where its trees end and how deep they are.

use super::{MAX_DEPTH, is_start};

#[derive(Clone, Debug, Default)]
pub(crate) struct Nesting {
    /// For each open tree, the depth at which it began.
    open: Vec<usize>,
    depth: usize,
    pub(crate) deepest: usize,
    /// The library takes everything up to the next `[` for a property's name.
    is_in_name: bool,
    is_in_value: bool,
    is_escaped: bool,
    /// How many bytes of the last piece lead up to the end of a tree.
    pub(crate) end: usize,
}

impl Nesting {
    pub(crate) fn follow(&mut self, text: &str) {
        for (index, byte) in text.bytes().enumerate() {
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' if self.is_in_value => self.is_escaped = true,
                _ if self.is_in_value => self.is_in_value = byte != b']',
                _ if self.is_closed() && (byte != b'(' || !is_start(&text[index..])) => {}
                b'[' => (self.is_in_name, self.is_in_value) = (false, true),
                _ if self.is_in_name || byte.is_ascii_whitespace() => {}
                b'(' if self.open.len() > MAX_DEPTH => self.deepest = usize::MAX,
                b'(' => self.open.push(self.depth),
                b';' => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b')' => (self.depth, self.end) = (self.open.pop().unwrap_or_default(), index + 1),
                _ => self.is_in_name = true,
            }
        }
    }

    pub(crate) const fn is_in_value(&self) -> bool {
        self.is_in_value
    }

    pub(crate) const fn is_closed(&self) -> bool {
        self.open.is_empty()
    }
}
