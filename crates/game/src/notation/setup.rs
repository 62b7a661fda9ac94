//! A setup as `RULES/FIRST/SECOND/TURN`, such as `3x3k3/a1,c3/b2/o`. The usual start is `RULES` alone.

use std::fmt;
use std::str::FromStr;

use super::error::{NotationError, excerpt};
use super::move_list::{run_of_names, words};
use super::tokens::parse_digits;
use crate::{Cell, Setup, Side, SmallBoard};

impl FromStr for Setup {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut fields = text.split('/').map(str::trim);
        let mut setup = Self::new(fields.next().unwrap_or_default().parse()?);
        let (first, second, turn, board) = match Vec::from_iter(fields)[..] {
            [] => return Ok(setup),
            [first, second, turn] => (first, second, turn, None),
            [first, second, turn, board] if setup.rules().is_ultimate() => (first, second, turn, Some(board)),
            _ => return Err(NotationError::SetupForm),
        };
        for (side, cells) in [(Side::First, first), (Side::Second, second)] {
            for word in words(cells).flat_map(run_of_names) {
                let cell = Cell::read(word, setup.rules()).ok().filter(|&cell| setup.mark_at(cell).is_none());
                setup.set_mark(
                    cell.ok_or_else(|| NotationError::SetupCell { text: excerpt(word) })?,
                    Some(side),
                );
            }
        }
        setup.set_to_move(match turn {
            "x" | "X" => Side::First,
            "o" | "O" => Side::Second,
            _ => return Err(NotationError::SetupForm),
        });
        let small_board = |number: &str| SmallBoard::all().nth(parse_digits(number)?.checked_sub(1)?);
        setup.set_due_board(
            board.map(|number| small_board(number).ok_or(NotationError::SetupForm)).transpose()?,
        );
        Ok(setup)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules())?;
        if self.is_usual() {
            return Ok(());
        }
        for wanted in [Side::First, Side::Second] {
            let cells =
                Vec::from_iter(self.marks().filter(|&(_, side)| side == wanted).map(|(cell, _)| cell));
            write!(f, "/{}", Cell::list(&cells))?;
        }
        f.write_str(if self.to_move() == Side::First { "/x" } else { "/o" })?;
        self.due_board().map_or(Ok(()), |board| write!(f, "/{}", board.index() + 1))
    }
}
