//! The quick board and judge, against a board set afresh and against the exact solver.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Rules};

use super::FlatArena;
use crate::budget::Meter;
use crate::cell_set::{cell, spot};
use crate::flat::Line;
use crate::lookahead::{Arena, Situation};
use crate::random::pick;
use crate::{Budget, Value, analyze};

fn set_to(position: &Position) -> FlatArena {
    let mut arena = FlatArena::new(position.rules(), Line::Wins, None);
    arena.set(position);
    arena
}

/// A random move that does not end the game, and the position after it.
fn step(position: &Position, rng: &mut Rng) -> Option<(Cell, Position)> {
    let played = pick(&position.legal_moves().collect::<Vec<_>>(), rng)?;
    let mut next = position.clone();
    next.play(played).unwrap();
    next.to_move().map(|_| (played, next))
}

#[test]
fn playing_and_undoing_come_to_the_same_as_setting() {
    let mut rng = Rng::with_seed(1);
    for board in ["15x15k5", "9x7k5", "6x6k4", "15x3k3", "12x12k6", "15x9k15"] {
        let mut path = vec![Position::new(board.parse::<Rules>().unwrap())];
        let mut arena = set_to(&path[0]);
        for _ in 0..300 {
            match step(path.last().unwrap(), &mut rng).filter(|_| path.len() == 1 || rng.u8(..3) > 0) {
                Some((played, next)) => {
                    arena.play(spot(played));
                    path.push(next);
                }
                None => {
                    arena.undo();
                    path.pop();
                }
            }
            // The judge must also catch up with moves that it did not see one by one.
            if path.len() > 1 && rng.u8(..3) == 0 {
                let position = path.last().unwrap();
                let facts = |arena: &mut FlatArena| {
                    (arena.key(), arena.situation(), arena.is_pressed(), arena.lead())
                };
                assert_eq!(facts(&mut arena), facts(&mut set_to(position)), "{position:?}");
            }
        }
    }
}

#[test]
fn what_it_takes_as_plain_is_true() {
    let mut rng = Rng::with_seed(1);
    let (mut wins, mut runs, mut ruled_out) = (0, 0, 0);
    for board in ["5x5k4", "6x4k4", "8x3k3", "6x4k5"].into_iter().cycle().take(120) {
        let mut position = Position::new(board.parse().unwrap());
        while let Some((_, next)) = step(&position, &mut rng) {
            position = next;
            if position.plies() < 8 {
                continue;
            }
            let (mut arena, exact) = (set_to(&position), analyze(&position, Budget::nodes(0)));
            let value_of = |spot| exact.value_of(cell(position.rules(), spot).unwrap()).unwrap();
            let wins_within = |spot, bound| matches!(value_of(spot), Value::Win { plies } if plies <= bound);
            let is_lost_within = |value, bound| matches!(value, Value::Loss { plies } if plies <= bound);
            let others = exact.moves().iter().map(|&(cell, value)| (spot(cell), value));
            let is_true = match arena.situation() {
                Situation::Wins(plies, spot) => {
                    wins += 1;
                    wins_within(spot, plies)
                }
                Situation::Loses(plies, _) => is_lost_within(exact.value().unwrap(), plies),
                Situation::Drawn => false,
                Situation::Forced(only) => {
                    others.filter(|&(spot, _)| spot != only).all(|(_, value)| is_lost_within(value, 2))
                }
                Situation::Open => {
                    let run = arena.winning_run(&mut Meter::unlimited()).unwrap();
                    let mut left_out =
                        others.filter(|&(spot, _)| arena.is_pressed() && !arena.candidates().contains(spot));
                    runs += usize::from(run.is_some());
                    ruled_out += left_out.clone().count();
                    run.is_none_or(|(spot, plies)| wins_within(spot, plies))
                        && left_out.all(|(_, value)| is_lost_within(value, 4))
                }
            };
            assert!(is_true, "{:?} in {position:?}", arena.situation());
        }
    }
    assert!(wins > 100 && runs > 5 && ruled_out > 100, "{wins} wins, {runs} runs, {ruled_out} ruled out");
}
