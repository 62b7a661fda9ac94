use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use tictactoe_game::{Cell, MoveError, Position, Rules, RulesError, Side, Status};

use crate::support::{cell, cells, flat_rules, games, position, seeded, walk};

fn win(notation: &str) -> (Side, Vec<Cell>) {
    match position(notation).status() {
        Status::Won { winner, line } => (*winner, line.cells()),
        other => panic!("{notation} is {other:?}"),
    }
}

#[test]
fn the_whole_classic_game_has_its_known_counts() {
    let (mut positions, mut finished) = (HashSet::new(), HashSet::new());
    let (mut first, mut second, mut ties) = (0, 0, 0);
    walk(&Position::new(Rules::CLASSIC), 9, &mut |position| {
        let marks: Vec<_> = Rules::CLASSIC.cells().map(|cell| position.mark_at(cell)).collect();
        positions.insert(marks.clone());
        match position.status() {
            Status::Playing { .. } => return,
            Status::Won { winner: Side::First, .. } => first += 1,
            Status::Won { winner: Side::Second, .. } => second += 1,
            Status::Drawn => ties += 1,
        }
        finished.insert(marks);
    });
    assert_eq!((positions.len(), finished.len()), (5_478, 958));
    assert_eq!((first, second, ties), (131_184, 77_904, 46_080));
}

#[test]
fn a_win_on_the_last_cell_is_not_a_tie() {
    assert_eq!(win("3x3:1 2 4 3 6 5 8 9 7"), (Side::First, cells("a1 a2 a3")));
}

#[test]
fn two_lines_at_once_light_five_cells() {
    let notation = "3x3:2 5 3 6 4 8 7 9 1";
    assert_eq!(win(notation), (Side::First, cells("a1 b1 c1 a2 a3")));
    let Status::Won { line, .. } = position(notation).status().clone() else { panic!() };
    assert_eq!(line.strokes().collect::<Vec<_>>(), [(cell("a1"), cell("c1")), (cell("a1"), cell("a3"))]);
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    assert_eq!(position("3x3:3 1 4 2 5").to_move(), Some(Side::Second));
}

#[test]
fn joining_two_runs_into_a_longer_one_wins() {
    assert_eq!(win("7x7k4:a1,a7,b1,c7,d1,e7,e1,g7,c1"), (Side::First, cells("a1 b1 c1 d1 e1")));
}

#[test]
fn in_misere_completing_a_line_loses() {
    assert_eq!(win("3x3-misere:1 4 2 5 3"), (Side::Second, cells("a1 b1 c1")));
}

#[test]
fn a_refused_move_changes_nothing() {
    for (notation, name, reason) in [
        ("3x3:b2", "b2", MoveError::Taken),
        ("3x3:b2", "d1", MoveError::OffBoard),
        ("3x3:1 4 2 5 3", "c2", MoveError::GameOver),
    ] {
        let mut tried = position(notation);
        assert_eq!(tried.play(cell(name)), Err(reason));
        assert_eq!(tried, position(notation));
    }
}

#[test]
fn boards_outside_the_limits_are_refused() {
    assert_eq!(Rules::new(2, 3, 3), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 21, 3), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 5, 2), Err(RulesError::InARow { longer_side: 5 }));
    assert_eq!(Rules::new(3, 5, 6), Err(RulesError::InARow { longer_side: 5 }));
    assert_eq!(Rules::ULTIMATE.with_misere(true), Err(RulesError::MisereUltimate));
}

/// Every cell in a completed line, found by trying each start and direction.
fn rescan(position: &Position) -> BTreeSet<Cell> {
    let rules = position.rules();
    let mut lit = BTreeSet::new();
    for start in rules.cells().filter(|&start| position.mark_at(start).is_some()) {
        for (right, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let run: Vec<_> = (0..i32::from(rules.in_a_row()))
                .filter_map(|n| {
                    rules.cell(i32::from(start.column()) + n * right, i32::from(start.row()) + n * down)
                })
                .filter(|&cell| position.mark_at(cell) == position.mark_at(start))
                .collect();
            if run.len() == usize::from(rules.in_a_row()) {
                lit.extend(run);
            }
        }
    }
    lit
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_win_check_agrees_with_a_rescan(game in games(flat_rules())) {
        // Lines never vanish, so one missed earlier would show in the last two positions.
        let plies = game.moves().len();
        prop_assert!(rescan(&game.up_to(plies.saturating_sub(1)).position()).is_empty());

        let position = game.position();
        let lit = Vec::from_iter(rescan(&position));
        match position.status() {
            Status::Won { winner, line } => {
                prop_assert_eq!(line.cells(), &lit[..]);
                prop_assert_eq!(position.mark_at(lit[0]) == Some(*winner), !game.rules().is_misere());
            }
            status => {
                prop_assert!(lit.is_empty(), "{:?}", position);
                prop_assert_eq!(*status == Status::Drawn, plies == game.rules().cell_count());
            }
        }
    }
}

#[test]
fn a_threat_is_a_cell_that_would_win_the_game() {
    let threats = |notation: &str, side| {
        let position = notation.parse::<tictactoe_game::Game>().unwrap().position();
        Vec::from_iter(position.threats(side).map(|(cell, line)| format!("{cell} {:?}", line.cells())))
    };
    assert_eq!(threats("3x3:a1,b2,b1,c3,a2", Side::First), ["c1 [a1, b1, c1]", "a3 [a1, a2, a3]"]);
    assert_eq!(threats("3x3:a1,b2,b1,c3,a2", Side::Second), [""; 0]);
    assert_eq!(threats("3x3-misere:a1,b2,b1", Side::First), [""; 0]);
    // It would win only a small board.
    assert_eq!(threats("ultimate:d4,b2,f6,h8", Side::First), [""; 0]);
}
