//! A game's history.

use crate::{Cell, MoveError, Position, Rules};

/// Rules, moves and a cursor. The board is derived from them, so it cannot disagree.
///
/// A game reads and prints the notation `RULES:MOVES`, such as `3x3k3:b2,a1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    moves: Vec<Cell>,
    /// Moves from here on were undone, and wait for a redo.
    cursor: usize,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, moves: Vec::new(), cursor: 0 }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves played, without any that were undone.
    pub fn moves(&self) -> &[Cell] {
        &self.moves[..self.cursor]
    }

    /// The board as it stands.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.rules);
        for &cell in self.moves() {
            let replayed = position.play(cell);
            debug_assert!(replayed.is_ok(), "only legal moves are recorded");
        }
        position
    }

    /// Makes a move, and forgets any that were undone.
    ///
    /// # Errors
    /// If the move is not legal, in which case nothing changes.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position().check(cell)?;
        self.record(cell);
        Ok(())
    }

    /// The game as it was after its first `plies` moves, or all of it if it is shorter.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let cursor = plies.min(self.cursor);
        Self { rules: self.rules, moves: self.moves[..cursor].to_vec(), cursor }
    }

    /// Appends a move that the caller has checked.
    pub(crate) fn record(&mut self, cell: Cell) {
        self.moves.truncate(self.cursor);
        self.moves.push(cell);
        self.cursor += 1;
    }

    /// The number of moves known, undone ones included.
    pub(crate) const fn recorded(&self) -> usize {
        self.moves.len()
    }

    /// Moves the cursor, stopping at the last move known.
    pub(crate) fn seek(&mut self, plies: usize) {
        self.cursor = plies.min(self.recorded());
    }
}
