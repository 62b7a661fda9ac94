//! Reading a level from the command line.

use tictactoe_game::{Level, normalize_input};

pub(crate) fn read_level(text: &str) -> Result<Level, String> {
    Level::from_word(normalize_input(text).trim())
        .ok_or_else(|| "a level is from 1 to 10, or easy, normal or hard".to_owned())
}
