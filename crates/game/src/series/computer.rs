//! The computer's seat, its moves, and the level that made each.

use super::{Series, TurnError};
use crate::{Cell, Game, Level, Seat};

impl Series {
    /// The computer's level, if it sits at `seat`.
    pub fn computer_at(&self, seat: Seat) -> Option<Level> {
        self.settings.computer.filter(|_| seat == Seat::Right)
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.to_move().is_some_and(|seat| self.computer_at(seat).is_some())
    }

    /// The level that this round's result is recorded against: the lowest that made any move on the board, or
    /// the current level if the computer has not moved.
    pub fn counted_level(&self) -> Option<Level> {
        let moved = self.levels.iter().take(self.computer_moves(self.game.moves().len()));
        moved.copied().min().or(self.settings.computer)
    }

    /// Makes the computer's move, which it chose for the game `asked`.
    ///
    /// # Errors
    /// If the move is not legal, or the game has changed since. Nothing changes.
    pub fn play_computer(&mut self, asked: &Game, cell: Cell) -> Result<(), TurnError> {
        self.play_computer_at(self.settings.computer.ok_or(TurnError::Stale)?, asked, cell)
    }

    /// As [`play_computer`](Self::play_computer), for a move chosen by `level` and not by the current level.
    #[doc(hidden)]
    pub fn play_computer_at(&mut self, level: Level, asked: &Game, cell: Cell) -> Result<(), TurnError> {
        let is_current = asked.setup() == self.game.setup() && asked.moves() == self.game.moves();
        if !is_current || !self.is_computers_turn() {
            return Err(TurnError::Stale);
        }
        self.game.play(cell)?;
        self.levels.truncate(self.computer_moves(asked.moves().len()));
        self.levels.push(level);
        Ok(())
    }

    /// Keeps one level for each of the computer's moves, using the current level where none is known.
    pub(crate) fn fit_levels(&mut self) {
        let count = self.computer_moves(self.game.recorded());
        self.levels = self
            .levels
            .iter()
            .copied()
            .chain(self.settings.computer.into_iter().cycle())
            .take(count)
            .collect();
    }

    fn computer_moves(&self, plies: usize) -> usize {
        (self.opening_plies..plies).filter(|&plies| !self.is_human_turn(plies)).count()
    }
}
