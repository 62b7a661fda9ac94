//! A link to a whole tree: a game's link, with the lines and the notes in one more option.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;

use super::{GameTree, Outline, TreeError};
use crate::{Cell, Link, NotationError};

/// Its digit is the format's version. A release that does not know the option still opens the position.
const OPTION: &str = "&tree1=";

impl GameTree {
    /// What follows the `#` in a link that opens this tree at the end of `line`.
    pub fn link(&self, line: &[Cell]) -> String {
        // Moves that were deleted from the game, perhaps to set a problem, must not go with it.
        let moves = Some(self.played.game().moves()).filter(|moves| self.node(moves).is_some());
        let played = Link::new(self.game(moves.unwrap_or_default()), self.played.first());
        let json = serde_json::to_string(&(played.to_string(), self.outline())).unwrap_or_default();
        format!("{}{OPTION}{}", Link::new(self.game(line), self.played.first()), URL_SAFE_NO_PAD.encode(json))
    }

    /// Whether `text` has such a link in it.
    pub(crate) fn has_link(text: &str) -> bool {
        text.contains(OPTION)
    }

    /// The tree of the [link](Self::link) in `text`, and the line that it opens at. `None` if there is no such link.
    pub fn find_link(text: &str) -> Option<Result<(Self, Vec<Cell>), NotationError>> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        let (before, after) = text.split_once(OPTION)?;
        let read = || {
            let shown: Link = before.rsplit(char::is_whitespace).next().unwrap_or_default().parse()?;
            let data = after.split(|c: char| !(c.is_ascii_alphanumeric() || "-_".contains(c))).next();
            let json = URL_SAFE_NO_PAD
                .decode(data.unwrap_or_default())
                .ok()
                .and_then(|bytes| String::from_utf8(bytes).ok());
            let parts = json.and_then(|json| serde_json::from_str::<(String, Outline)>(&json).ok());
            let (played, outline) = parts.ok_or(TreeError::Damaged)?;
            let mut tree = Self::from_outline(played.parse()?, &outline)?;
            tree.merge(&Self::new(shown.clone()))?;
            Ok((tree, shown.game().moves().to_vec()))
        };
        Some(read())
    }
}
