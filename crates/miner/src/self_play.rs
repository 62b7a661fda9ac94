//! One game between two of the engine's levels.

use fastrand::Rng;
use tictactoe_engine::{Budget, choose_move};
use tictactoe_game::{Game, Level};

use crate::recipe::Recipe;

/// This many first moves are played by Easy, which is nearly random, so that games differ.
const OPENING_PLIES: usize = 3;

/// The game is cut off once it is too long to hold a puzzle.
pub(crate) fn play(recipe: &Recipe, rng: &mut Rng) -> Game {
    let levels = [(); 2].map(|()| Level::from_number(rng.u8(recipe.levels.clone())).unwrap_or(Level::Normal));
    let mut game = Game::new(recipe.rules);
    for ply in 0..*recipe.plies.end() {
        let level = if ply < OPENING_PLIES { Level::Easy } else { levels[ply % 2] };
        // Only Hard uses a budget.
        let cell = choose_move(&game.position(), level, rng.u64(..), Budget::nodes(0));
        if cell.is_none_or(|cell| game.play(cell).is_err()) {
            break;
        }
    }
    game
}
