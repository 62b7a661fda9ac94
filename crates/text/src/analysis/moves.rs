//! The move list.

use tictactoe_controller::analysis::MoveEntry;

use crate::Words;
use crate::common::Id;

impl Words {
    /// An entry of the move list, as it is shown.
    pub fn move_label(&self, entry: MoveEntry) -> String {
        self.move_entry(Id::MoveShort, entry)
    }

    /// The accessible name of an entry of the move list.
    pub fn move_name(&self, entry: MoveEntry) -> String {
        self.move_entry(Id::MoveLong, entry)
    }

    fn move_entry(&self, id: Id, MoveEntry { plies, played, .. }: MoveEntry) -> String {
        let Some((cell, mark)) = played else { return self.plain(Id::MoveStart) };
        self.phrase(id)
            .with("number", plies)
            .with("cell", cell.to_string())
            .with("mark", mark.to_string())
            .at(cell)
            .text()
    }
}
