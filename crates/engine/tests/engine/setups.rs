//! Positions that alternate moves may not reach, against plain minimax.

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine, Value, analyze, choose_move};
use tictactoe_game::{Level, Position, Rules, Setup, Side};

use crate::support::{Minimax, NO_BUDGET, after, position, winner};

/// Either side may have most of the marks, and either may be to move. Only marks that leave a game to play are placed.
fn random_setup(rules: Rules, empty_cells: usize, rng: &mut Rng) -> Position {
    let (mut setup, mut cells, bias) = (Setup::new(rules), Vec::from_iter(rules.cells()), rng.u8(60..196));
    rng.shuffle(&mut cells);
    setup.set_to_move(Side::after(rng.usize(..2)));
    for &cell in &cells[empty_cells..] {
        let side = if rng.u8(..) < bias { Side::First } else { Side::Second };
        for mark in [Some(side), Some(!side), None] {
            setup.set_mark(cell, mark);
            if setup.position().is_ok() {
                break;
            }
        }
    }
    let anywhere = setup.position().unwrap();
    setup.set_due_board(Position::new(Rules::ULTIMATE).small_boards().nth(rng.usize(..12)));
    setup.position().unwrap_or(anywhere)
}

#[test]
fn a_solved_board_is_exact_from_any_setup() {
    let mut rng = Rng::with_seed(1);
    for board in ["3x3k3", "3x3k3-misere", "4x3k3", "4x4k4", "4x4k3-misere", "5x5k4"] {
        // One engine throughout, since its tables must not confuse the same marks with the other side to move.
        let (rules, mut engine) = (board.parse().unwrap(), Engine::new());
        for _ in 0..25 {
            let mut setup = Setup::of(&random_setup(rules, rng.usize(4..8), &mut rng));
            for side in [Side::First, Side::Second] {
                setup.set_to_move(side);
                let start = setup.position().unwrap();
                let report = engine.report(&start, 0, Budget::nodes(u64::MAX)).unwrap();
                let expected = Minimax::default().moves(&start);
                assert_eq!(report.analysis().moves(), expected, "{setup}");
                assert_eq!(analyze(&start, NO_BUDGET).moves(), expected, "{setup}");
            }
        }
    }
}

#[test]
fn what_is_proved_of_a_crowded_setup_is_true() {
    let (mut rng, mut proofs) = (Rng::with_seed(2), 0);
    for board in ["ultimate", "6x6k4", "6x6k4-misere", "9x9k5", "9x9k5-exact", "9x9k5-renju"] {
        let (rules, mut engine): (Rules, _) = (board.parse().unwrap(), Engine::new());
        for _ in 0..40 {
            let start = random_setup(rules, 6, &mut rng);
            if rules.cells().filter(|&cell| start.mark_at(cell).is_none()).count() > 9 {
                continue;
            }
            let (report, mut minimax) =
                (engine.report_with_lines(&start, 0, Budget::nodes(20_000)).unwrap(), Minimax::default());
            for &(cell, value) in
                report.analysis().moves().iter().filter(|(_, value)| *value != Value::Unknown)
            {
                let truth = minimax.of_move(&start, cell);
                assert_eq!(
                    std::mem::discriminant(&value),
                    std::mem::discriminant(&truth),
                    "{}: {cell}",
                    Setup::of(&start)
                );
                proofs += 1;
            }
        }
    }
    assert!(proofs > 300, "{proofs}");
}

#[test]
fn every_level_makes_a_legal_move_from_any_setup() {
    let mut rng = Rng::with_seed(3);
    for board in ["3x3k3", "5x5k4", "ultimate", "7x7k4-misere", "gomoku", "renju"] {
        let rules: Rules = board.parse().unwrap();
        for &level in Level::ALL {
            let start = random_setup(rules, rng.usize(rules.cell_count() / 2..=rules.cell_count()), &mut rng);
            let chosen = choose_move(&start, level, 0, Budget::nodes(2_000)).unwrap();
            assert!(start.legal_moves().any(|cell| cell == chosen), "{}: {level:?}", Setup::of(&start));
        }
    }
}

#[test]
fn the_same_marks_are_a_win_for_whoever_is_to_move_and_the_line_plays_it_out() {
    let mut engine = Engine::new();
    for (turn, side) in [("x", Side::First), ("o", Side::Second)] {
        let start = position(&format!("gomoku/c3,d3,e3,m2/g10,h10,i10/{turn}:"));
        let best = engine.report_with_lines(&start, 0, Budget::nodes(50_000)).unwrap().best_lines().remove(0);
        let end = best.moves.iter().fold(start, |position, &cell| after(&position, cell));
        assert_eq!((best.value, winner(&end)), (Value::Win { plies: 3 }, Some(side)));
    }
}

#[test]
fn swapping_the_sides_changes_no_count() {
    for (board, own, opposing) in [
        ("9x9k4", "d5,f6", "d6,f3,e3,c3"),
        ("9x9k4", "e5,f3", "g3,f7,c3,g6"),
        ("gomoku", "h8,i8,h9", "h7,a1"),
    ] {
        let [first, second] =
            [format!("{board}/{own}/{opposing}/x:"), format!("{board}/{opposing}/{own}/o:")]
                .map(|game| analyze(&position(&game), Budget::nodes(500_000)).value());
        assert!(
            first.is_some_and(|value| value != Value::Unknown) && first == second,
            "{own}: {first:?}, {second:?}"
        );
    }
}
