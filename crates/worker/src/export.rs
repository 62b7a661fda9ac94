//! Writing an analysis as SGF and as a picture.

use serde::{Deserialize, Serialize};
use tictactoe_game::{GameTree, Import, Picture, StatedResult};

/// An analysis to write.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct ExportRequest {
    /// The [link](GameTree::link) to its tree, at the position for the picture.
    pub link: String,
    /// The names of the first side and the second.
    pub players: [Option<String>; 2],
    /// How its main line ended, if the board does not show that.
    pub result: Option<StatedResult>,
    /// Row 1 is at the bottom of the picture.
    pub is_turned_over: bool,
}

/// What was written.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct ExportedFiles {
    /// Only five in a row has this form.
    pub sgf: Option<String>,
    /// The picture.
    pub svg: String,
}

impl ExportRequest {
    pub(crate) fn write(&self) -> Option<ExportedFiles> {
        let (tree, line) = GameTree::find_link(&self.link)?.ok()?;
        let mut import = Import::of_tree(tree, &line);
        (import.players, import.result, import.is_turned_over) =
            (self.players.clone(), self.result, self.is_turned_over);
        Some(ExportedFiles { sgf: import.to_sgf().ok(), svg: Picture::of(&import).to_string() })
    }
}
