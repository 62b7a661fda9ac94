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
        Variant::Exact => console.say(EXACT),
        Variant::Renju => console.say(RENJU),
    }
}

const ULTIMATE: &str = "\
Win 3 small boards in a row.
Get 3 in a row to win a small board.
The cell you pick sends your opponent to the matching small board: a top left cell sends them to \
the top left board.
If that board is won or full, they may play in any open one.";

const EXACT: &str = "Get exactly 5 in a row to win. Six or more win for nobody, and play goes on.";

const RENJU: &str = "\
Renju: whoever starts needs exactly 5 in a row. The other player wins with 5 or more.
Unless it makes 5, the starter's move may not make six or more, two fours, or two threes.
A three counts only if an allowed move can make it an open four.
If the starter has no allowed move, it is a tie.";

const VANISHING: &str = "\
Get 3 in a row. Only your last 3 marks stay.
When you play a fourth mark, your oldest vanishes.
You cannot play on its cell with that move, and it does not count in your line.
After 60 moves in all with no line, it is a tie.";
