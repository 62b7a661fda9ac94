use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_game::{Cell, Game, GomokuRule, Level, Position, Rules, Series};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn position(notation: &str) -> Position {
    notation.parse::<Game>().unwrap().position()
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

pub(crate) fn computer_to_move(series: &Series) -> Option<Level> {
    series.computer_at(series.to_move()?)
}

/// Plays the moves for whoever is due, person or computer.
pub(crate) fn play(series: &mut Series, names: &str) {
    for cell in cells(names) {
        match computer_to_move(series) {
            Some(_) => series.play_computer(&series.game().clone(), cell).unwrap(),
            None => series.play(cell).unwrap(),
        }
    }
}

pub(crate) fn flat_rules() -> impl Strategy<Value = Rules> {
    (3..=20u8, 3..=20u8, 0..6u8, any::<Index>(), any::<bool>()).prop_map(
        |(width, height, short, any, misere)| {
            let lengths = width.max(height) - 2;
            // Mostly short lines, or few games would be won.
            let extra = if short < 4 { short % lengths } else { any.index(lengths.into()) as u8 };
            Rules::new(width, height, 3 + extra).unwrap().with_misere(misere).unwrap()
        },
    )
}

pub(crate) fn club_rules() -> impl Strategy<Value = Rules> {
    (9..=20u8, 9..=20u8, prop::sample::select(&GomokuRule::ALL[..])).prop_map(|(width, height, rule)| {
        Rules::new(width, height, 5).unwrap().with_gomoku_rule(rule).unwrap()
    })
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![4 => flat_rules(), 1 => Just(Rules::ULTIMATE), 1 => Just(Rules::VANISHING), 1 => club_rules()]
}

pub(crate) fn games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    (rules, prop::collection::vec(any::<Index>(), 0..226)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for pick in picks {
            let legal: Vec<_> = game.position().legal_moves().collect();
            if legal.is_empty() {
                break;
            }
            game.play(*pick.get(&legal)).unwrap();
        }
        game
    })
}

/// Calls `visit` on every continuation of up to `depth` moves.
pub(crate) fn walk(position: &Position, depth: usize, visit: &mut impl FnMut(&Position)) {
    visit(position);
    for cell in position.legal_moves().take_while(|_| depth > 0) {
        let mut next = position.clone();
        next.play(cell).unwrap();
        walk(&next, depth - 1, visit);
    }
}
