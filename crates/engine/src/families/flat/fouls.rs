//! Renju's forbidden moves on the searches' boards. The rule itself is the game crate's.

use tictactoe_game::{Cell, RenjuBoard, Rules, Side};

use super::lines::LineRule;
use crate::util::square::{Square, cell};

/// Follows the marks under Renju. Under any other rule it holds nothing, and forbids nothing.
#[derive(Clone, Copy)]
pub(super) struct Fouls(Option<(Rules, RenjuBoard)>);

impl Fouls {
    /// For an empty board.
    pub(super) fn new(rules: Rules, line_rule: LineRule) -> Self {
        Self((line_rule == LineRule::Renju).then(|| (rules, RenjuBoard::new(rules))))
    }

    /// Whether any move of `side` could be forbidden.
    pub(super) fn restrict(&self, side: Side) -> bool {
        self.0.is_some() && side == Side::First
    }

    /// Places a mark, or takes it off again.
    #[inline]
    pub(super) fn toggle(&mut self, side: Side, square: Square) {
        if let Some((rules, board)) = &mut self.0
            && let Some(cell) = cell(*rules, square)
        {
            board.toggle(side, cell);
        }
    }

    pub(super) fn forbid(&self, side: Side, square: Square) -> bool {
        self.ask(side, square, |board, cell| board.foul(cell).is_some())
    }

    /// Whether a mark of the other side could turn this allowed move into a foul.
    pub(super) fn opponent_could_forbid(&self, side: Side, square: Square) -> bool {
        self.ask(side, square, RenjuBoard::looks_like_double_three)
    }

    /// Whether two more marks could make this move a foul, or it is one already.
    pub(super) fn two_marks_could_forbid(&self, side: Side, square: Square) -> bool {
        self.ask(side, square, |board, cell| !board.stays_allowed(cell))
    }

    fn ask(&self, side: Side, square: Square, test: impl Fn(&RenjuBoard, Cell) -> bool) -> bool {
        let renju = self.0.as_ref().filter(|_| side == Side::First);
        renju.is_some_and(|(rules, board)| cell(*rules, square).is_some_and(|cell| test(board, cell)))
    }
}
