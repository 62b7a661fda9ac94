//! The pictures that explain the rules of Gomoku. A test holds each to the rule that it shows.

use tictactoe_game::{Cell, Rules};

/// A few stones of the first side, on a corner of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// A space ends a row. `x` is a stone, `*` a stone in a winning line, and `!` a forbidden cell.
    rows: &'static str,
}

impl Diagram {
    /// A line that wins.
    pub const FIVE: Self = Self { rows: ".*****.." };
    /// One that does not.
    pub const SIX: Self = Self { rows: ".xxxxxx." };
    /// A move that would make two threes.
    pub const DOUBLE_THREE: Self = Self { rows: "..... ...x. ...x. .xx!. ....." };
    /// One that would make two fours.
    pub const DOUBLE_FOUR: Self = Self { rows: "...x. ...x. ...x. xxx!. ....." };
    /// One that would make six.
    pub const OVERLINE: Self = Self { rows: ".xxx!xx." };

    /// Its columns and rows.
    pub fn size(self) -> (usize, usize) {
        (self.rows.find(' ').unwrap_or(self.rows.len()), self.rows.split(' ').count())
    }

    /// Where its stones are.
    pub fn stones(self) -> Vec<Cell> {
        self.cells_with("x*")
    }

    /// Those of them that win.
    pub fn winning_stones(self) -> Vec<Cell> {
        self.cells_with("*")
    }

    /// The cell that is forbidden, if it shows one.
    pub fn forbidden(self) -> Option<Cell> {
        self.cells_with("!").pop()
    }

    fn cells_with(self, signs: &str) -> Vec<Cell> {
        let sign_at =
            |cell: &Cell| self.rows.split(' ').nth(cell.row().into())?.chars().nth(cell.column().into());
        Rules::GOMOKU.cells().filter(|cell| sign_at(cell).is_some_and(|sign| signs.contains(sign))).collect()
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_game::{Foul, Position, Setup, Side, Status};

    use super::*;

    fn position(rules: &str, diagram: Diagram) -> Position {
        let mut setup = Setup::new(rules.parse().unwrap());
        diagram.stones().into_iter().for_each(|cell| setup.set_mark(cell, Some(Side::First)));
        setup.unchecked_position()
    }

    #[test]
    fn each_diagram_shows_what_it_says() {
        let five = position("gomoku-exact", Diagram::FIVE);
        assert!(
            matches!(five.status(), Status::Won { line, .. } if line.cells() == Diagram::FIVE.winning_stones())
        );
        assert!(position("gomoku-exact", Diagram::SIX).to_move().is_some());
        for (diagram, foul) in [
            (Diagram::DOUBLE_THREE, Foul::DoubleThree),
            (Diagram::DOUBLE_FOUR, Foul::DoubleFour),
            (Diagram::OVERLINE, Foul::Overline),
        ] {
            assert_eq!(position("renju", diagram).foul_at(diagram.forbidden().unwrap()), Some(foul));
        }
    }
}
