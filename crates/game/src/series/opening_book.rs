//! The even openings that a round of Gomoku can start from. The miner's command `openings` finds them.

use crate::{Game, Rules};

/// A game a line, with the openings of each rule together.
const BOOK: &str = include_str!("opening_book.txt");

impl Rules {
    /// Whether there are [even openings](crate::Settings::even_opening) for this board.
    pub fn has_even_openings(self) -> bool {
        !openings(self).is_empty()
    }
}

/// The opening with this number. Once the book has run out it begins again, rotated or reflected.
pub(super) fn opening(rules: Rules, number: u64) -> Option<Game> {
    let book = openings(rules);
    let (pass, index) = (number.checked_div(book.len() as u64)?, number % book.len() as u64);
    let symmetry = ((pass + index) % u64::from(Rules::SYMMETRIES)) as u8;
    let mut game = Game::new(rules);
    for &cell in book[index as usize].parse::<Game>().ok()?.moves() {
        game.play(rules.transformed(cell, symmetry)?).ok()?;
    }
    Some(game)
}

fn openings(rules: Rules) -> Vec<&'static str> {
    let board = format!("{rules}:");
    BOOK.lines().filter(|line| line.starts_with(&board)).collect()
}
