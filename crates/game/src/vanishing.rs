//! Marks that vanish, and the limit on moves that goes with them. Where marks stay, each question has an empty answer.

use crate::{Cell, Position, Side, Status};

const MARKS_EACH: usize = 3;
/// So many of the last moves are counted down.
const COUNTDOWN: usize = 10;

/// The marks on the board in order of age, if that matters.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Ages {
    oldest_first: Vec<Cell>,
    vanished: Option<Cell>,
}

impl Ages {
    /// Takes in a new mark, and lets go of any that made way for it.
    pub(crate) fn add(&mut self, cell: Cell, vanished: Option<Cell>) {
        self.oldest_first.retain(|&other| Some(other) != vanished);
        self.oldest_first.push(cell);
        self.vanished = vanished;
    }
}

impl Position {
    /// The mark that `side` will lose with its next move, unless the game is over.
    ///
    /// ```
    /// use tictactoe_game::{Game, Side};
    ///
    /// let mut game: Game = "vanishing:a1,b2,b1,c1,a3,a2".parse()?;
    /// assert_eq!(game.position().next_to_vanish(Side::First), Some("a1".parse()?));
    ///
    /// game.play("c2".parse()?)?;
    /// assert_eq!(game.position().vanished(), Some("a1".parse()?));
    /// assert_eq!(game.position().to_string(), ". x o\no o x\nx . .\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_to_vanish(&self, side: Side) -> Option<Cell> {
        self.to_move()?;
        let newest_first = self.marks_by_age().iter().rev().copied();
        newest_first.filter(|&cell| self.mark_at(cell) == Some(side)).nth(MARKS_EACH - 1)
    }

    /// The cell that the last move emptied.
    pub const fn vanished(&self) -> Option<Cell> {
        self.ages.vanished
    }

    /// How far the game is from its limit on moves, which counts both sides'.
    #[doc(hidden)]
    pub fn moves_left(&self) -> Option<usize> {
        Some(self.rules().move_limit()? - self.plies())
    }

    /// The [moves left](Self::moves_left), once they are few enough to tell the players, unless there is a winner.
    #[doc(hidden)]
    pub fn countdown(&self) -> Option<usize> {
        self.moves_left().filter(|&left| left <= COUNTDOWN && !matches!(self.status(), Status::Won { .. }))
    }

    /// Whether the mark on `cell` is its side's [next to vanish](Self::next_to_vanish).
    #[doc(hidden)]
    pub fn vanishes_next(&self, cell: Cell) -> bool {
        self.mark_at(cell).is_some_and(|side| self.next_to_vanish(side) == Some(cell))
    }

    /// Both sides' marks, oldest first.
    #[doc(hidden)]
    pub fn marks_by_age(&self) -> &[Cell] {
        &self.ages.oldest_first
    }
}
