//! Marks that vanish, and the limit on moves that goes with them. Where marks stay, each question has an empty answer.

use crate::{Cell, Position, Side, Status};

/// So many of the last moves are counted down.
const COUNTDOWN: usize = 10;

/// The marks on the board in order of age, if that matters.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Ages {
    oldest_first: Vec<Cell>,
    vanished: Option<Cell>,
}

impl Ages {
    /// Takes in a new mark, and returns the one that makes way for it. The sides alternate, so that is the mover's.
    pub(crate) fn add(&mut self, cell: Cell, marks_each: usize) -> Option<Cell> {
        self.oldest_first.push(cell);
        self.vanished = (self.oldest_first.len() > 2 * marks_each).then(|| self.oldest_first.remove(0));
        self.vanished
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
        let marks_each = self.to_move().and(self.rules().marks_each())?;
        let newest_first = self.marks_by_age().iter().rev().copied();
        newest_first.filter(|&cell| self.mark_at(cell) == Some(side)).nth(marks_each - 1)
    }

    /// The cell that the last move emptied.
    pub const fn vanished(&self) -> Option<Cell> {
        self.ages.vanished
    }

    /// How many more moves there may be, by both sides, before the game is a tie.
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
