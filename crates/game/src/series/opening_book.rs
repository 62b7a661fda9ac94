//! The even openings that a round of Gomoku can start from. The miner's command `openings` finds them.

use crate::{Game, Rules};

/// A game a line, with the openings of each rule together.
const BOOK: &str = include_str!("opening_book.txt");
const SYMMETRIES: u64 = 8;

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
    let symmetry = (pass + index) % SYMMETRIES;
    let mut game = Game::new(rules);
    for cell in book[index as usize].parse::<Game>().ok()?.moves() {
        let flip = |bit: u64, place: u8| {
            i32::from(if symmetry & bit == 0 { place } else { rules.width() - 1 - place })
        };
        let (column, row) = (flip(1, cell.column()), flip(2, cell.row()));
        game.play(if symmetry & 4 == 0 { rules.cell(column, row) } else { rules.cell(row, column) }?).ok()?;
    }
    Some(game)
}

fn openings(rules: Rules) -> Vec<&'static str> {
    let board = format!("{rules}:");
    BOOK.lines().filter(|line| line.starts_with(&board)).collect()
}
