//! The incremental board and evaluator, against a board set from scratch and against the exact solver.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Rules};

use super::nnue_board::FlatSearchBoard;
use crate::budget::Meter;
use crate::families::flat::lines::LineRule;
use crate::search::{SearchBoard, StaticResult};
use crate::util::random::pick;
use crate::util::square::{cell, square};
use crate::{Budget, Network, Networks, Value, analyze};

fn set_to(position: &Position) -> FlatSearchBoard {
    let mut board = FlatSearchBoard::new(
        position.rules(),
        LineRule::Wins,
        Networks::default().get(Network::Lines).unwrap(),
    );
    board.set(position);
    board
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
    for rules in ["15x15k5", "9x7k5", "6x6k4", "15x3k3", "12x12k6", "15x9k15"] {
        let mut path = vec![Position::new(rules.parse::<Rules>().unwrap())];
        let mut board = set_to(&path[0]);
        for _ in 0..300 {
            match step(path.last().unwrap(), &mut rng).filter(|_| path.len() == 1 || rng.u8(..3) > 0) {
                Some((played, next)) => {
                    board.play(square(played));
                    path.push(next);
                }
                None => {
                    board.undo();
                    path.pop();
                }
            }
            // Only some positions are evaluated, so that the evaluator must also catch up with several moves
            // at once.
            if path.len() > 1 && rng.u8(..3) == 0 {
                let position = path.last().unwrap();
                let facts = |board: &mut FlatSearchBoard| {
                    (board.key(), board.static_result(), board.faces_threat(), board.evaluate())
                };
                assert_eq!(facts(&mut board), facts(&mut set_to(position)), "{position:?}");
            }
        }
    }
}

#[test]
fn static_results_and_vcfs_agree_with_the_exact_solver() {
    let mut rng = Rng::with_seed(1);
    let (mut wins, mut vcfs, mut ruled_out) = (0, 0, 0);
    for rules in ["5x5k4", "6x4k4", "8x3k3", "6x4k5"].into_iter().cycle().take(120) {
        let mut position = Position::new(rules.parse().unwrap());
        while let Some((_, next)) = step(&position, &mut rng) {
            position = next;
            if position.plies() < 8 {
                continue;
            }
            let (mut board, exact) = (set_to(&position), analyze(&position, Budget::nodes(0)));
            let value_of = |square| exact.value_of(cell(position.rules(), square).unwrap()).unwrap();
            let wins_within =
                |square, bound| matches!(value_of(square), Value::Win { plies } if plies <= bound);
            let is_lost_within = |value, bound| matches!(value, Value::Loss { plies } if plies <= bound);
            let others = exact.moves().iter().map(|&(cell, value)| (square(cell), value));
            let is_true = match board.static_result() {
                StaticResult::Wins(plies, square) => {
                    wins += 1;
                    wins_within(square, plies)
                }
                StaticResult::Loses(plies, _) => is_lost_within(exact.value().unwrap(), plies),
                StaticResult::Drawn => false,
                StaticResult::Forced(only) => {
                    others.filter(|&(square, _)| square != only).all(|(_, value)| is_lost_within(value, 2))
                }
                StaticResult::Open => {
                    let vcf = board.find_vcf(&mut Meter::unlimited()).unwrap();
                    let mut left_out = others
                        .filter(|&(square, _)| board.faces_threat() && !board.candidates().contains(square));
                    vcfs += usize::from(vcf.is_some());
                    ruled_out += left_out.clone().count();
                    vcf.is_none_or(|(square, plies)| wins_within(square, plies))
                        && left_out.all(|(_, value)| is_lost_within(value, 4))
                }
            };
            assert!(is_true, "{:?} in {position:?}", board.static_result());
        }
    }
    assert!(wins > 100 && vcfs > 5 && ruled_out > 100, "{wins} wins, {vcfs} VCFs, {ruled_out} ruled out");
}
