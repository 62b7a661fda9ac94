//! What a finger or a key means on the board.

use tictactoe_game::{Cell, Rules};

/// The width of a fingertip, in CSS pixels.
const FINGERTIP: i32 = 44;

/// Whether a pointer of this type, as a browser names it, is a finger or a stylus, which hides the cell under it.
pub fn is_touch(pointer_type: &str) -> bool {
    matches!(pointer_type, "touch" | "pen")
}

/// A cell that the player chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    /// The cell.
    pub cell: Cell,
    /// The cell is narrower than a fingertip, so they may have meant its neighbour.
    pub is_rough: bool,
}

impl Pick {
    /// By mouse, key or screen reader.
    pub const fn exact(cell: Cell) -> Self {
        Self { cell, is_rough: false }
    }

    /// By a finger or a stylus, on a cell `width` pixels wide.
    pub const fn tap(cell: Cell, width: i32) -> Self {
        Self { cell, is_rough: width < FINGERTIP }
    }
}

/// What a key does. Enter and Space are not here, because cells are buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    /// Moves the focus, which stays where it is at an edge.
    GoTo(Cell),
    /// Moves the focus, and picks that cell.
    Pick(Cell),
}

impl KeyAction {
    /// What `key`, as a browser names it, does while the focus is on `from`.
    pub fn of(key: &str, from: Cell, rules: Rules, is_turned_over: bool) -> Option<Self> {
        let down = if is_turned_over { -1 } else { 1 };
        let (column, row) = (i32::from(from.column()), i32::from(from.row()));
        let (column, row) = match key {
            "ArrowLeft" => (column - 1, row),
            "ArrowRight" => (column + 1, row),
            "ArrowUp" => (column, row - down),
            "ArrowDown" => (column, row + down),
            "Home" => (0, row),
            "End" => (i32::from(rules.width()) - 1, row),
            // Only where one digit is enough for every cell.
            _ if rules.cell_count() <= 9 => return Cell::read(key, rules).ok().map(Self::Pick),
            _ => return None,
        };
        Some(Self::GoTo(rules.cell(column, row).unwrap_or(from)))
    }
}
