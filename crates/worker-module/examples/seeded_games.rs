//! Plays seeded games on every kind of board. `scripts/compare-targets` runs it natively and as
//! WebAssembly, where `usize` is narrower and floating point has its own library, and expects one text.

use std::error::Error;
use std::fmt::Write;

use tictactoe_engine::{Budget, analyze, choose_move};
use tictactoe_game::{Game, Level};

const BOARDS: [&str; 9] =
    ["3x3", "5x5", "4x4-misere", "6x5k4", "8x8k5", "6x6-misere", "gomoku", "ultimate", "vanishing"];
/// One for each way of choosing a move.
const LEVELS: [Level; 6] = [Level::One, Level::Easy, Level::Three, Level::Normal, Level::Six, Level::Hard];
const BUDGET: Budget<'static> = Budget::nodes(10_000);

/// Each level against itself, and what is proved six moves before each ending.
fn seeded_games() -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    // Past 32 bits, so that a seed cut to a `usize` would show.
    let mut seeds = (1_u64..).map(|count| count << 32 | count);
    for board in BOARDS {
        for level in LEVELS {
            let mut game: Game = board.parse()?;
            while let Some(cell) =
                seeds.next().and_then(|seed| choose_move(&game.position(), level, seed, BUDGET))
            {
                game.play(cell)?;
            }
            let late = game.up_to(game.moves().len().saturating_sub(6)).position();
            writeln!(text, "{level:?} {game} {:?}", analyze(&late, BUDGET).moves())?;
        }
    }
    Ok(text)
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", seeded_games()?);
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), Box<dyn Error>> {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console)]
        fn log(text: &str);
    }
    log(&seeded_games()?);
    Ok(())
}
