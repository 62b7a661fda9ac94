use std::time::Duration;

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine, Report, Value, analyze};
use tictactoe_game::{Position, Rules};

use crate::support::{NO_BUDGET, after, cell, position, random_position};

const BUDGET: Budget<'static> = Budget::nodes(20_000);

fn report(position: &Position, budget: Budget<'_>) -> Report {
    Engine::new().report(position, 1, budget).unwrap()
}

#[test]
fn a_report_agrees_with_itself_on_every_kind_of_board() {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::new());
    let boards = ["3x3", "4x4-misere", "6x6k4", "15x3k3", "9x9k9", "gomoku", "8x8k3-misere", "ultimate"];
    for (board, round) in boards.into_iter().flat_map(|board| (0..16).map(move |round| (board, round))) {
        let rules: Rules = board.parse().unwrap();
        let position =
            random_position(rules, &mut rng, |at| at.plies() >= (round + 1) * rules.cell_count() / 17);
        let report = engine.report(&position, 1, Budget::nodes([0, 300, 5_000][round % 3])).unwrap();

        assert_eq!(report.continuation().first(), Some(&report.best()), "{position:?}");
        report.continuation().iter().fold(position.clone(), |position, &cell| after(&position, cell));
        assert_eq!(report.chance_of(report.best()), Some(report.chance()), "{position:?}");
        for &(cell, value) in report.analysis().moves() {
            let share = report.chance_of(cell).map(|chance| chance.share());
            let is_right = match value {
                Value::Win { .. } => share == Some(1.0),
                Value::Draw => share == Some(0.5),
                Value::Loss { .. } => share == Some(0.0),
                Value::Unknown => share.is_none_or(|share| share > 0.0 && share < 1.0),
            };
            assert!(is_right && report.chance_of(cell) <= Some(report.chance()), "{cell} in {position:?}");
        }
    }
}

#[test]
fn on_a_solved_board_the_continuation_is_perfect_play_to_the_end() {
    for (notation, plies, share) in [("3x3:a1,b1", 5, 1.0), ("3x3:a1", 8, 0.5), ("3x3:a1,b1,b2", 4, 0.0)] {
        let start = position(notation);
        let report = report(&start, NO_BUDGET);
        let end = report.continuation().iter().fold(start, |position, &cell| after(&position, cell));
        assert_eq!(
            (report.continuation().len(), end.to_move(), report.chance().share()),
            (plies, None, share)
        );
    }
}

#[test]
fn the_continuation_of_a_proved_result_keeps_within_its_bound() {
    let mut rng = Rng::with_seed(1);
    let mut whole_lines = 0;
    for (rules, plies) in [(Rules::ULTIMATE, 48), (Rules::GOMOKU, 60)].into_iter().cycle().take(30) {
        let position = random_position(rules, &mut rng, |at| at.plies() >= plies);
        let report = report(&position, BUDGET);
        if let Some(Value::Win { plies } | Value::Loss { plies }) = report.analysis().value() {
            assert!(report.continuation().len() <= usize::from(plies), "{position:?}");
            whole_lines += usize::from(report.continuation().len() == usize::from(plies));
        }
    }
    assert!(whole_lines >= 10, "{whole_lines}");
}

#[test]
fn a_report_on_a_position_that_is_settled_takes_little_of_its_budget() {
    let readings = std::cell::Cell::new(0);
    let clock = || Duration::from_millis(readings.replace(readings.get() + 1));
    let dead = position("7x7k7:a1,b1,b2,a2,c3,d3,d4,c4,e5,f5,f6,e6,a7,g7,g1,f2,b7,g2");
    assert_eq!(report(&dead, Budget::timed(Duration::from_secs(10), &clock)).chance().share(), 0.5);
    assert!(readings.get() < 2_000, "{readings:?}");
}

#[test]
fn the_chance_follows_who_is_ahead() {
    let share = |notation| report(&position(notation), BUDGET).chance().share();
    assert!(share("gomoku:h8,a1") > 0.7);
    assert!(share("gomoku:a1,h8,o15") > 0.7);
    assert!(share("gomoku:a1,h8,o15,i9") < 0.2);
    assert!((0.45..0.7).contains(&share("ultimate")));
}

#[test]
fn several_moves_get_a_chance() {
    for position in ["gomoku:h8,h9", "ultimate:e5"].map(position) {
        let report = report(&position, BUDGET);
        assert!(
            position.legal_moves().filter_map(|cell| report.chance_of(cell)).count() >= 4,
            "{position:?}"
        );
        assert!(report.continuation().len() >= 3, "{position:?}");
    }
}

#[test]
fn a_finished_game_has_no_report() {
    assert_eq!(Engine::new().report(&position("3x3:a1,a2,b1,b2,c1"), 1, BUDGET), None);
}

/// The later calls start with some moves proved and some not, which the exact solver must cope with.
#[test]
fn asking_again_goes_on_from_where_the_last_call_stopped() {
    let mut rng = Rng::with_seed(2);
    let mut resumed = 0;
    for (board, plies) in [("7x4k4", 6), ("5x5k4-misere", 12), ("ultimate", 50)] {
        for _ in 0..4 {
            let position = random_position(board.parse().unwrap(), &mut rng, |at| at.plies() >= plies);
            let mut engine = Engine::new();
            let mut calls = 0;
            let piecemeal = loop {
                let analysis = engine.report(&position, 1, Budget::nodes(2_000)).unwrap().analysis().clone();
                calls += 1;
                assert!(calls < 5_000, "no headway in {position:?}");
                if analysis.moves().iter().all(|&(_, value)| value != Value::Unknown) {
                    break analysis;
                }
                assert!(engine.was_cut_short(), "it gave up on {position:?}");
            };
            resumed += usize::from(calls > 1);
            let results = |analysis: &tictactoe_engine::Analysis| -> Vec<_> {
                analysis.moves().iter().map(|(_, value)| std::mem::discriminant(value)).collect()
            };
            assert_eq!(
                results(&piecemeal),
                results(&analyze(&position, Budget::nodes(u64::MAX))),
                "{position:?}"
            );
        }
    }
    assert!(resumed >= 6, "only {resumed} needed a second call");
}

#[test]
fn two_moves_later_an_engine_still_knows_what_it_saw() {
    for start in ["gomoku:h8,a1,a15,h9", "ultimate:e5,d4"].map(position) {
        let mut engine = Engine::new();
        let line = engine.report(&start, 1, Budget::nodes(100_000)).unwrap().continuation().to_vec();
        let later = after(&after(&start, line[0]), line[1]);
        let pv_length =
            |engine: &mut Engine| engine.report(&later, 1, NO_BUDGET).unwrap().continuation().len();
        assert!(pv_length(&mut engine) > pv_length(&mut Engine::new()), "{start:?}");
    }
}

#[test]
fn a_win_and_the_loss_after_it_have_their_shortest_counts() {
    let won = position("15x15k5:g7,h6,f8,i7,g5,g6,f6,f5,h8,e5,e7,d8,h10,g9,i8,g8");
    let win = report(&won, Budget::nodes(100_000));
    assert_eq!(win.analysis().value_of(cell("g10")), Some(Value::Win { plies: 7 }));
    assert_eq!((win.analysis().value(), win.continuation().len()), (Some(Value::Win { plies: 7 }), 7));
    let loss = report(&after(&won, cell("g10")), Budget::nodes(100_000));
    assert_eq!((loss.analysis().value(), loss.continuation().len()), (Some(Value::Loss { plies: 6 }), 6));
}

#[test]
fn several_threads_agree_with_one_and_stop_with_the_budget() {
    let mut engine = Engine::with_threads(3.try_into().unwrap());
    for position in ["ultimate:e5", "ultimate:e5,d4,b2", "7x7k5:d4"].map(position) {
        let shared = engine.report(&position, 1, BUDGET).unwrap();
        let gap = shared.chance().share() - report(&position, BUDGET).chance().share();
        assert!(engine.was_cut_short() && gap.abs() < 0.2, "{gap} in {position:?}");
        assert!(position.check(shared.best()).is_ok());
    }
}
