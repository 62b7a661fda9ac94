//! Finding the openings that "Even opening" starts a round from.

use std::collections::HashSet;
use std::error::Error;

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine};
use tictactoe_game::{Game, GomokuRule, Rules};

use crate::symmetry::CanonicalPosition;

/// Two for each side, so that whoever starts the round also makes the first free move.
const STONES: usize = 4;
/// How far from the centre a stone may be.
const MAX_DISTANCE: i32 = 3;
/// Each search must find the chance this near a half. The cheap ones come first, and throw out most candidates.
const SEARCHES: [(u64, f64); 3] = [(10_000, 0.08), (200_000, 0.05), (3_000_000, 0.05)];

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

fn is_even(game: &Game) -> bool {
    SEARCHES.into_iter().all(|(nodes, margin)| {
        let report = Engine::new().report(&game.position(), 0, Budget::nodes(nodes));
        report.is_some_and(|report| (report.chance().share() - 0.5).abs() <= margin)
    })
}
