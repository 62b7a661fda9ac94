//! The rules of each variant, as the terminal explains them.

use std::io;

use tictactoe_game::{Rules, Variant};

use crate::console::Console;

pub(crate) fn explain_rules(console: &mut Console<'_>, rules: Rules) -> io::Result<()> {
    let count = rules.in_a_row();
    match rules.variant() {
        Variant::Standard => console.say(format_args!("Get {count} in a row to win.")),
        Variant::Misere => console.say(format_args!("Misère: whoever gets {count} in a row loses.")),
        Variant::Ultimate => console.say(ULTIMATE),
        Variant::Vanishing => console.say(VANISHING),
    }
}

const ULTIMATE: &str = "\
Win 3 small boards in a row.
Get 3 in a row to win a small board.
The cell you pick sends your opponent to the matching small board: a top left cell sends them to \
the top left board.
If that board is won or full, they may play in any open one.";

const VANISHING: &str = "\
Get 3 in a row. Only your last 3 marks stay.
When you play a fourth mark, your oldest vanishes.
You cannot play on its cell with that move, and it does not count in your line.
After 60 moves in all with no line, it is a tie.";
