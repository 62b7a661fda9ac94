//! What a position says about Vanishing's marks and its limit on moves.

use super::Position;
use crate::variants::{Vanishing, VariantState};
use crate::{Cell, Side, Status};

/// The players are shown the moves left once there are this many or fewer.
const COUNTDOWN: usize = 10;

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
        self.vanishing()?.next_to_vanish(&self.board, side)
    }

    /// The cell that the last move emptied.
    pub fn vanished(&self) -> Option<Cell> {
        self.vanishing()?.vanished()
    }

    /// How many moves, counting both sides', are left before the game is a tie.
    #[doc(hidden)]
    pub fn moves_left(&self) -> Option<usize> {
        self.vanishing().map(|_| Vanishing::moves_left(&self.board))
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
        self.vanishing().map_or(&[], Vanishing::marks_by_age)
    }

    const fn vanishing(&self) -> Option<&Vanishing> {
        if let VariantState::Vanishing(vanishing) = &self.state { Some(vanishing) } else { None }
    }
}
