use fastrand::Rng;
use tictactoe_engine::{Budget, Value, analyze, evaluate};
use tictactoe_game::Rules;

use crate::support::{
    Minimax, NO_BUDGET, cell, position, random_position, solved_boards, unfinished_positions,
};

#[test]
fn every_classic_position_agrees_with_minimax() {
    for rules in [Rules::CLASSIC, Rules::CLASSIC.with_misere(true).unwrap()] {
        let mut minimax = Minimax::default();
        for position in unfinished_positions(rules) {
            assert_eq!(analyze(&position, NO_BUDGET).moves(), minimax.moves(&position), "{position:?}");
            assert_eq!(evaluate(&position, NO_BUDGET), Some(minimax.of_position(&position)), "{position:?}");
        }
    }
}

#[test]
fn random_positions_of_every_solved_shape_agree_with_minimax() {
    let mut rng = Rng::with_seed(1);
    for rules in solved_boards() {
        for empty in [5, 7, 8, 9] {
            let position = random_position(rules, &mut rng, |at| at.plies() + empty >= rules.cell_count());
            let expected = Minimax::default().moves(&position);
            assert_eq!(analyze(&position, NO_BUDGET).moves(), expected, "{position:?}");
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    for (board, value) in [
        ("4x3k3", Value::Win { plies: 7 }),
        ("4x4k3", Value::Win { plies: 5 }),
        ("4x4k4", Value::Draw),
        ("5x4k4", Value::Draw),
        ("5x5k4", Value::Draw),
        ("4x4k4-misere", Value::Draw),
        ("4x4k3-misere", Value::Loss { plies: 15 }),
    ] {
        assert_eq!(analyze(&position(board), NO_BUDGET).value(), Some(value), "{board}");
    }
    assert_eq!(evaluate(&position("6x5k4"), Budget::nodes(100_000)), Some(Value::Win { plies: 11 }));
}

#[test]
fn every_first_move_ties_with_five_in_a_row_on_a_small_board() {
    for board in ["6x6k5", "7x6k5"] {
        let analysis = analyze(&position(board), Budget::nodes(200_000));
        assert!(analysis.moves().iter().all(|&(_, value)| value == Value::Draw), "{board}");
    }
    let won = analyze(&position("6x6k4"), Budget::nodes(200_000));
    assert!(won.moves().iter().all(|&(_, value)| value != Value::Draw));
}

#[test]
fn only_the_centre_holds_classic_misere() {
    let analysis = analyze(&position("3x3-misere"), NO_BUDGET);
    let draws: Vec<_> = analysis.moves().iter().filter(|(_, value)| *value == Value::Draw).collect();
    assert_eq!(draws, [&(cell("b2"), Value::Draw)]);
}

#[test]
fn a_finished_game_has_no_value() {
    let won = position("3x3:1 4 2 5 3");
    assert_eq!((analyze(&won, NO_BUDGET).value(), evaluate(&won, NO_BUDGET)), (None, None));
}

#[test]
fn values_print_in_the_winners_own_moves() {
    let values = [Value::Win { plies: 3 }, Value::Win { plies: 4 }, Value::Loss { plies: 4 }, Value::Draw];
    assert_eq!(values.map(|value| value.to_string()), ["wins in 2", "wins in 2", "loses in 2", "ties"]);
}
