//! Rulings on a puzzle, against the exact solver and against trying every move.

use fastrand::Rng;
use tictactoe_engine::puzzle_verifier::{Challenge, Ruling};
use tictactoe_engine::{Budget, Value, analyze, quick_move};
use tictactoe_game::{Cell, Game, Level, Position, Rules};

use crate::support::{NO_BUDGET, after, cell, winner};

const PLENTY: Budget<'static> = Budget::nodes(50_000_000);

fn wins_with(position: &Position, cell: Cell, moves: u8) -> bool {
    let next = after(position, cell);
    match next.to_move() {
        None => winner(&next).is_some(),
        Some(_) => moves > 1 && next.legal_moves().all(|reply| wins_within(&after(&next, reply), moves - 1)),
    }
}

fn wins_within(position: &Position, moves: u8) -> bool {
    position.legal_moves().any(|cell| wins_with(position, cell, moves))
}

/// Every unfinished position of a game between weak players, who miss many wins.
fn stages(rules: Rules, rng: &mut Rng) -> Vec<Game> {
    let (mut game, mut stages) = (Game::new(rules), Vec::new());
    let level = Level::from_number(rng.u8(1..=3)).unwrap();
    while let Some(cell) = quick_move(&game.position(), level, rng.u64(..)) {
        stages.push(game.clone());
        game.play(cell).unwrap();
    }
    stages
}

#[test]
fn a_move_is_accepted_just_when_the_solver_says_that_it_wins_in_time() {
    let (mut rng, mut long_wins) = (Rng::with_seed(1), 0);
    for rules in ["3x3", "vanishing", "4x4k3", "4x4k4", "5x4k4", "5x5k4"] {
        let games = Vec::from_iter((0..12).flat_map(|_| stages(rules.parse().unwrap(), &mut rng)));
        for game in games.iter().filter(|game| game.moves().len() >= game.rules().cell_count() / 4) {
            for &(cell, value) in analyze(&game.position(), NO_BUDGET).moves() {
                let needed = value.winners_moves().filter(|_| matches!(value, Value::Win { .. }));
                for moves in needed.map_or(vec![4], |needed| vec![needed - 1, needed]) {
                    let is_met = Challenge::new(game.clone(), moves).is_met_by(cell, PLENTY);
                    assert_eq!(is_met, Some(needed == Some(moves)), "{game} {cell} in {moves}");
                }
                long_wins += usize::from(needed >= Some(4));
            }
        }
    }
    assert!(long_wins > 100, "{long_wins}");
}

#[test]
fn slow_on_big_boards_the_solutions_are_those_of_trying_every_move() {
    let mut rng = Rng::with_seed(2);
    for (rules, games) in [("7x6k5", 24), ("ultimate", 12)] {
        let mut solved = 0;
        for _ in 0..games {
            for game in stages(rules.parse().unwrap(), &mut rng).into_iter().rev().take(8) {
                let position = game.position();
                let expected =
                    Vec::from_iter(position.legal_moves().filter(|&cell| wins_with(&position, cell, 3)));
                let found = Challenge::new(game.clone(), 3).solutions(usize::MAX, PLENTY).unwrap();
                assert!(
                    found.len() == expected.len() && found.iter().all(|cell| expected.contains(cell)),
                    "{game}"
                );
                solved += usize::from(!found.is_empty() && !wins_within(&position, 1));
            }
        }
        assert!(solved >= 3, "{rules}: {solved}");
    }
}

#[test]
fn a_defence_holds_out_longest_and_a_refutation_refutes() {
    let (mut rng, mut defended) = (Rng::with_seed(3), 0);
    for rules in ["vanishing", "4x4k3"] {
        for game in (0..6).flat_map(|_| stages(rules.parse().unwrap(), &mut rng)) {
            let position = game.position();
            for cell in position.legal_moves() {
                let next = after(&position, cell);
                let needed = |reply: Cell| (1..3).find(|&moves| wins_within(&after(&next, reply), moves));
                match Challenge::new(game.clone(), 3).rule_on(cell, PLENTY).unwrap() {
                    Ruling::Wins => assert!(winner(&next).is_some()),
                    Ruling::Refuted { reply: None, .. } => {
                        assert_eq!((next.to_move(), winner(&next)), (None, None))
                    }
                    Ruling::Refuted { reply: Some(reply), .. } => {
                        assert_eq!(needed(reply), None, "{game} {cell}")
                    }
                    Ruling::Defended(reply) => {
                        let longest = next.legal_moves().map(|other| needed(other).unwrap()).max();
                        assert_eq!(needed(reply), longest, "{game} {cell}");
                        defended += 1;
                    }
                }
            }
        }
    }
    assert!(defended > 50, "{defended}");
}

#[test]
fn a_question_that_cannot_be_settled_has_no_answer() {
    let challenge = |game: &str| Challenge::new(game.parse().unwrap(), 5);
    let sunday = challenge("gomoku:h9,h8,i9,g9,f10,f8,g8,i10,e10,h10,e7,k10,j10,j11,e9,i11,j12,e8");
    assert_eq!(sunday.can_be_met(Budget::nodes(1)), None);
    assert_eq!(sunday.can_be_met(PLENTY), Some(true));
    assert_eq!(sunday.rule_on(cell("h9"), PLENTY), None);
    assert_eq!(challenge("3x3k3-misere:b2").can_be_met(PLENTY), None);
    assert_eq!(challenge("3x3:a1,a2,b1,b2,c1").can_be_met(PLENTY), None);
}
