use tictactoe_board::{CellView, CoachNote};

/// Puts the board into words.
#[derive(Clone, Copy)]
pub(crate) struct BoardWords {
    pub(crate) name: fn() -> String,
    pub(crate) cell: fn(&CellView) -> String,
    pub(crate) note: fn(CoachNote) -> String,
}
