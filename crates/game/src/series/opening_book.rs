//! The even openings that a round of Gomoku can start from. The miner's command `openings` finds them.

use crate::{Game, Rules};

/// A book never changes, because a stored live game works out its earlier rounds from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OpeningBook {
    First,
    /// Judged by a network that knows each rule. Every new series has this one.
    #[default]
    Second,
}

impl OpeningBook {
    /// A game a line, with the openings of each rule together.
    const fn text(self) -> &'static str {
        match self {
            Self::First => include_str!("opening_book.txt"),
            Self::Second => include_str!("opening_book_2.txt"),
        }
    }
}

impl Rules {
    /// Whether there are [even openings](crate::Settings::even_opening) for this board.
    pub fn has_even_openings(self) -> bool {
        !openings(OpeningBook::default(), self).is_empty()
    }
}

/// The opening with this number. Once the book has run out it begins again, rotated or reflected.
pub(super) fn opening(book: OpeningBook, rules: Rules, number: u64) -> Option<Game> {
    let book = openings(book, rules);
    let (pass, index) = (number.checked_div(book.len() as u64)?, number % book.len() as u64);
    let symmetry = ((pass + index) % u64::from(Rules::SYMMETRIES)) as u8;
    let mut game = Game::new(rules);
    for &cell in book[index as usize].parse::<Game>().ok()?.moves() {
        game.play(rules.transformed(cell, symmetry)?).ok()?;
    }
    Some(game)
}

fn openings(book: OpeningBook, rules: Rules) -> Vec<&'static str> {
    let board = format!("{rules}:");
    book.text().lines().filter(|line| line.starts_with(&board)).collect()
}
