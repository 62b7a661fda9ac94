//! Finding the openings that "Even opening" starts a round from.

use std::collections::HashSet;
use std::error::Error;

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine};
use tictactoe_game::{Game, GomokuRule, Position, Rules};

use crate::symmetry::CanonicalPosition;

/// Two for each side, so that whoever starts the round also makes the first free move.
const STONES: usize = 4;
/// How far from the centre a stone may be.
const MAX_DISTANCE: i32 = 3;

pub(crate) fn print_book(count: usize, seed: u64) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(seed);
    for rule in GomokuRule::ALL {
        let (rules, mut seen) = (Rules::GOMOKU.with_gomoku_rule(rule)?, HashSet::new());
        let candidates = std::iter::repeat_with(|| random_opening(rules, &mut rng));
        let new = candidates.filter(|game| seen.insert(CanonicalPosition::of(&game.position())));
        new.filter(is_even).take(count).for_each(|game| println!("{game}"));
    }
    Ok(())
}

fn random_opening(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.moves().len() < STONES {
        let mut place = |size: u8| i32::from(size / 2) + rng.i32(-MAX_DISTANCE..=MAX_DISTANCE);
        if let Some(cell) = rules.cell(place(rules.width()), place(rules.height())) {
            // A cell that is taken is simply drawn again.
            let _ = game.play(cell);
        }
    }
    game
}

/// The cheap searches come first, and throw out most candidates.
fn is_even(game: &Game) -> bool {
    let is_level = |symmetry, nodes, margin| {
        chance(game, symmetry, nodes).is_some_and(|chance| (chance - 0.5).abs() <= margin)
    };
    is_level(0, 10_000, 0.08)
        && is_level(0, 200_000, 0.05)
        // A round may use it any way up, and a shallow estimate depends on which.
        && (0..Rules::SYMMETRIES).all(|symmetry| is_level(symmetry, 50_000, 0.15))
        && is_level(0, 1_000_000, 0.05)
}

fn chance(game: &Game, symmetry: u8, nodes: u64) -> Option<f64> {
    let mut position = Position::new(game.rules());
    for &cell in game.moves() {
        position.play(game.rules().transformed(cell, symmetry)?).ok()?;
    }
    Some(Engine::new().report(&position, 0, Budget::nodes(nodes))?.chance().share())
}
