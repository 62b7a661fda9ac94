use fastrand::Rng;
use tictactoe_engine::{Budget, Value, analyze, choose_move, evaluate};
use tictactoe_game::{Level, Position, Rules, Side};

use crate::support::{NO_BUDGET, after, cell, position, random_position, share_of_points, winner};

const BUDGET: Budget<'static> = Budget::nodes(50_000);

#[test]
fn an_open_three_wins_and_must_be_blocked() {
    let analysis = analyze(&position("gomoku:g8,a1,h8,a15,i8,o1"), BUDGET);
    assert_eq!(analysis.value_of(cell("f8")), Some(Value::Win { plies: 3 }));

    let analysis = analyze(&position("gomoku:g8,a1,h8,a15,i8"), BUDGET);
    assert_eq!(analysis.value_of(cell("c3")), Some(Value::Loss { plies: 4 }));
    assert_eq!(
        (analysis.value_of(cell("f8")), analysis.value()),
        (Some(Value::Unknown), Some(Value::Unknown))
    );
}

#[test]
fn a_double_three_wins_unless_the_defender_is_faster() {
    let quiet = position("gomoku:f8,a1,g8,o1,h6,a15,h7,o15");
    assert_eq!(analyze(&quiet, BUDGET).value_of(cell("h8")), Some(Value::Win { plies: 5 }));
    let countered = position("gomoku:f8,c13,g8,d13,h6,e13,h7,o15");
    assert_eq!(analyze(&countered, BUDGET).value_of(cell("h8")), Some(Value::Loss { plies: 4 }));
}

#[test]
fn nothing_is_claimed_of_the_empty_board() {
    assert!(analyze(&position("gomoku"), BUDGET).moves().iter().all(|&(_, value)| value == Value::Unknown));
}

/// With 33 empty cells a claim comes from the threat search, and one move later the exact solver can check it.
#[test]
fn the_threat_search_agrees_with_the_exact_solver() {
    let mut rng = Rng::with_seed(1);
    let mut checked = 0;
    for board in ["6x6k4", "7x6k4", "7x7k5", "8x7k5"].into_iter().cycle().take(80) {
        let rules: Rules = board.parse().unwrap();
        let position = random_position(rules, &mut rng, |at| at.plies() + 33 >= rules.cell_count());
        for &(cell, claim) in analyze(&position, Budget::nodes(5_000)).moves() {
            let next = after(&position, cell);
            if claim == Value::Unknown || next.to_move().is_none() {
                continue;
            }
            let is_upheld = match (claim, evaluate(&next, Budget::nodes(u64::MAX)).unwrap()) {
                (Value::Win { plies: bound }, Value::Loss { plies })
                | (Value::Loss { plies: bound }, Value::Win { plies }) => plies < bound,
                (claim, exact) => (claim, exact) == (Value::Draw, Value::Draw),
            };
            assert!(is_upheld, "{cell} {claim:?} in {position:?}");
            checked += 1;
        }
    }
    assert!(checked > 1000, "only {checked} claims were made");
}

#[test]
fn slow_a_proved_win_is_played_out_within_its_bound() {
    let mut position = position("gomoku:h8,a1,i9,o1");
    let Some(Value::Win { plies }) = evaluate(&position, Budget::nodes(2_000_000)) else {
        panic!("no win found")
    };
    let latest = position.plies() + usize::from(plies);
    while let Some(cell) = choose_move(&position, Level::Hard, 1, Budget::nodes(2_000_000)) {
        position = after(&position, cell);
    }
    assert_eq!(winner(&position), Some(Side::First));
    assert!(position.plies() <= latest, "{position:?}");
}

#[test]
fn with_no_budget_hard_still_wins_and_blocks() {
    assert_eq!(
        choose_move(&position("gomoku:a1,h8,b1,h9,c1,h10,d1,h11"), Level::Hard, 1, NO_BUDGET),
        Some(cell("e1"))
    );
    assert_eq!(
        choose_move(&position("gomoku:a1,h8,b1,h9,c1,h10,d1"), Level::Hard, 1, NO_BUDGET),
        Some(cell("e1"))
    );
}

#[test]
fn easy_stays_near_the_play() {
    for seed in 0..20 {
        let reply = choose_move(&position("gomoku:a1"), Level::Easy, seed, NO_BUDGET).unwrap();
        assert!(reply.row() <= 1 && reply.column() <= 1, "{reply}");
    }
}

#[test]
fn every_level_finishes_a_game_on_boards_of_every_kind() {
    for board in
        ["15x15k3", "15x15k15", "3x15k15", "15x3k3", "10x3k10", "8x4k3", "6x6k4-misere", "15x15k5-misere"]
    {
        let mut position = Position::new(board.parse().unwrap());
        for level in [Level::Hard, Level::Normal, Level::Easy].into_iter().cycle() {
            let Some(cell) = choose_move(&position, level, 1, Budget::nodes(2_000)) else { break };
            position = after(&position, cell);
        }
        assert_eq!(position.to_move(), None, "{position:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(share_of_points(Rules::GOMOKU, Level::Normal, Level::Easy, 20) >= 0.9);
    assert!(share_of_points(Rules::GOMOKU, Level::Hard, Level::Normal, 10) >= 0.9);
    assert!(share_of_points("6x6k4-misere".parse().unwrap(), Level::Hard, Level::Normal, 10) > 0.5);
}

#[test]
fn hard_beats_normal_at_misere_on_big_boards() {
    for board in ["15x15k3-misere", "9x9k3-misere", "8x8k4-misere"] {
        assert_eq!(share_of_points(board.parse().unwrap(), Level::Hard, Level::Normal, 2), 1.0, "{board}");
    }
}
