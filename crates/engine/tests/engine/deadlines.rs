//! Timed searches, against a clock that advances only when it is read.

use std::cell::Cell;
use std::time::Duration;

use tictactoe_engine::{Budget, Value, analyze, choose_move, evaluate, hint, review_move};
use tictactoe_game::{Game, Level};

use crate::support::position;

const LIMIT: Duration = Duration::from_millis(1000);
const TICK: Duration = Duration::from_millis(1);
/// The exact solver reads the clock once for each of its up to 32 moves that it then leaves unproved.
const MOST_OVERRUN: Duration = Duration::from_millis(40);
/// A search that ignores its deadline fails here instead of hanging.
const MOST_LATE_READINGS: u32 = 500;

/// One for each search: threats and alpha-beta, misère, the two exact solvers, and Ultimate.
const TOO_HARD_TO_FINISH: [&str; 5] =
    ["gomoku:h8,h9,i9,g7", "15x15k5-misere:h8", "8x4k4:a1", "6x5k4-misere:a1", "ultimate:e5"];

type TimedCall = fn(&Game, Budget<'_>);

const CHOICES: [(&str, TimedCall); 2] = [
    ("choose_move", |game, budget| assert!(choose_move(&game.position(), Level::Hard, 1, budget).is_some())),
    ("hint", |game, budget| assert!(hint(&game.position(), 1, budget).is_some())),
];
const PROOFS: [(&str, TimedCall); 3] = [
    ("analyze", |game, budget| assert!(analyze(&game.position(), budget).value().is_some())),
    ("evaluate", |game, budget| assert!(evaluate(&game.position(), budget).is_some())),
    ("review_move", |game, budget| _ = review_move(game, game.moves().len() - 1, budget)),
];

/// How far the clock moved during the search. It starts well past zero, as a page's does.
fn time_taken(search: TimedCall, notation: &str) -> Duration {
    let elapsed = Cell::new(Duration::ZERO);
    let clock = || {
        assert!(elapsed.get() <= LIMIT + TICK * MOST_LATE_READINGS, "{notation} runs on past its deadline");
        Duration::from_secs(3600) + elapsed.replace(elapsed.get() + TICK)
    };
    search(&notation.parse().unwrap(), Budget::timed(LIMIT, &clock));
    elapsed.get()
}

#[test]
fn every_search_stops_at_its_deadline() {
    for notation in TOO_HARD_TO_FINISH {
        for (name, search) in CHOICES.into_iter().chain(PROOFS) {
            let taken = time_taken(search, notation);
            assert!(taken <= LIMIT + MOST_OVERRUN, "{name} took {taken:?} on {notation}");
        }
    }
}

#[test]
fn a_move_uses_all_of_its_time() {
    for notation in TOO_HARD_TO_FINISH {
        for (name, search) in CHOICES {
            assert!(time_taken(search, notation) >= LIMIT, "{name} gave up early on {notation}");
        }
    }
}

#[test]
fn a_clock_that_leaps_past_the_deadline_still_gets_a_legal_move() {
    for position in TOO_HARD_TO_FINISH.map(position) {
        let now = Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + LIMIT * 100);
        let chosen = choose_move(&position, Level::Hard, 1, Budget::timed(LIMIT, &clock));
        assert!(chosen.is_some_and(|cell| position.check(cell).is_ok()), "{position:?}");
    }
}

#[test]
fn a_solved_board_is_exact_after_its_deadline() {
    let analysis = analyze(&position("5x5k4:c1,e2"), Budget::timed(Duration::ZERO, &Duration::default));
    assert_eq!(analysis.value_of("a3".parse().unwrap()), Some(Value::Loss { plies: 16 }));
}
