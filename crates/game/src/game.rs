//! A game's history.

use crate::{Cell, MoveError, Position, Rules};

/// Rules, moves and a cursor. The board comes only from replaying them, so it cannot disagree.
///
/// A game reads and prints the notation `RULES:MOVES`, such as `3x3k3:b2,a1`. Moves that a
/// [`Series`](crate::Series) has undone are not printed, but do count in a comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Cell>,
    /// The board at the cursor. Moves past it were undone, and wait for a redo.
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { moves: Vec::new(), position: Position::new(rules) }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The moves played, without any that were undone.
    pub fn moves(&self) -> &[Cell] {
        &self.moves[..self.position.plies()]
    }

    /// A copy of the board as it stands.
    pub fn position(&self) -> Position {
        self.position.clone()
    }

    /// Makes a move, and forgets any that were undone.
    ///
    /// # Errors
    /// If the move is not legal, in which case nothing changes.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let cursor = self.position.plies();
        self.position.play(cell)?;
        self.moves.truncate(cursor);
        self.moves.push(cell);
        Ok(())
    }

    /// The game as it was after its first `plies` moves, or all of it if it is shorter.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let mut game = self.clone();
        game.moves.truncate(plies.min(self.position.plies()));
        game.seek(plies);
        game
    }

    /// The number of moves known, undone ones included.
    pub(crate) const fn recorded(&self) -> usize {
        self.moves.len()
    }

    /// Moves the cursor, stopping at the last move known.
    pub(crate) fn seek(&mut self, plies: usize) {
        if plies < self.position.plies() {
            self.position = Position::new(self.rules());
        }
        for &cell in self.moves.iter().take(plies).skip(self.position.plies()) {
            let replayed = self.position.play(cell);
            debug_assert!(replayed.is_ok(), "only legal moves are recorded");
        }
    }
}
