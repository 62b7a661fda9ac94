//! The examples of `tictactoe-engine`.

use std::time::{Duration, Instant};

use tictactoe_engine::{Budget, Engine, Value, analyze, choose_move, hint, review_move};
use tictactoe_game::{Game, Level, Position, Rules};

use crate::Outcome;

#[test]
fn hard_plays_a_move_of_the_best_value() -> Outcome {
    let position = "3x3:a1,b1".parse::<Game>()?.position();
    let analysis = analyze(&position, Budget::nodes(0));
    assert_eq!(analysis.value(), Some(Value::Win { plies: 5 }));

    let cell = choose_move(&position, Level::Hard, 7, Budget::nodes(0)).ok_or("the game is over")?;
    assert_eq!(analysis.value_of(cell), analysis.value());
    Ok(())
}

#[test]
fn a_budget_borrows_the_callers_clock() {
    let started = Instant::now();
    let clock = || started.elapsed();
    let budget = Budget::timed(Duration::from_millis(20), &clock);
    assert!(choose_move(&Position::new(Rules::ULTIMATE), Level::Hard, 1, budget).is_some());
}

#[test]
fn an_engine_reports_on_a_position() -> Outcome {
    let mut engine = Engine::new();
    let position = "gomoku:h8,a1,i9,o15".parse::<Game>()?.position();
    let report = engine.report(&position, 1, Budget::nodes(20_000)).ok_or("the game is over")?;
    assert!(report.chance().share() > 0.8);
    assert_eq!(report.continuation().first(), Some(&report.best()));
    Ok(())
}

#[test]
fn a_hint_gives_its_reason() -> Outcome {
    let position = "3x3:a1,b2,b1".parse::<Game>()?.position();
    let hint = hint(&position, 1, Budget::nodes(0)).ok_or("the game is over")?;
    assert_eq!(format!("{}: {}", hint.cell, hint.reason), "c1: It blocks the other player's line.");
    Ok(())
}

#[test]
fn a_review_finds_a_mistake() -> Outcome {
    let game: Game = "3x3:a1,b1".parse()?;
    assert_eq!(review_move(&game, 0, Budget::nodes(0)), None);
    let mistake = review_move(&game, 1, Budget::nodes(0)).ok_or("no mistake")?;
    assert_eq!((mistake.fault(), mistake.better), ("threw away a tie", "b2".parse()?));
    Ok(())
}
