//! Moves, values, hints and reviews. Only answers that are forced are pinned, so play may improve.

use std::time::Duration;

use tictactoe_engine::{
    Analysis, Budget, Hint, Mistake, Reason, Value, analyze, choose_move, evaluate, hint, quick_move,
    review_move,
};
use tictactoe_game::{Cell, Level};

use crate::{cell, game, position};

/// Solved boards are exact whatever the budget.
const NOTHING: Budget<'static> = Budget::nodes(0_u64);

#[test]
fn every_level_takes_a_win() {
    let (ripe, over) = (position("3x3k3:a1,a2,b1,b2"), position("3x3k3:a1,a2,b1,b2,c1"));
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let chosen: Option<Cell> = choose_move(&ripe, level, 1_u64, NOTHING);
        assert_eq!((chosen, choose_move(&over, level, 1, NOTHING)), (Some(cell("c1")), None));
    }
    let quick = [Level::Easy, Level::Normal, Level::Hard].map(|level| quick_move(&ripe, level, 1_u64));
    assert_eq!(quick, [Some(cell("c1")), Some(cell("c1")), None]);
}

#[test]
fn a_budget_borrows_the_callers_clock() {
    // Neither `Send`, `Sync` nor `'static`, and so it must stay.
    let ticks = std::rc::Rc::new(std::cell::Cell::new(0));
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    let budget: Budget<'_> = Budget::timed(Duration::from_millis(20), &clock);
    let opening = position("ultimate:e5");
    assert!(opening.check(choose_move(&opening, Level::Hard, 1, budget).unwrap()).is_ok());
    assert!(ticks.get() > 0);
}

#[test]
fn values() {
    let ripe = position("3x3k3:a1,a2,b1,b2");
    let analysis: Analysis = analyze(&ripe, NOTHING);
    let moves: &[(Cell, Value)] = analysis.moves();
    let describe = |&(cell, value): &(Cell, Value)| match value {
        Value::Win { plies } => format!("{cell} +{plies}"),
        Value::Draw => format!("{cell} ="),
        Value::Loss { plies } => format!("{cell} -{plies}"),
        Value::Unknown => format!("{cell} ?"),
    };
    assert_eq!(moves.iter().map(describe).collect::<Vec<_>>(), ["c1 +1", "c2 =", "a3 -2", "b3 -2", "c3 -2"]);
    assert_eq!((analysis.value_of(cell("c2")), analysis.value_of(cell("a1"))), (Some(Value::Draw), None));
    assert_eq!([analysis.value(), evaluate(&ripe, NOTHING)], [Some(Value::Win { plies: 1_u8 }); 2]);
    assert_eq!(evaluate(&position("15x15k5:"), NOTHING), Some(Value::Unknown));

    let values = [Value::Win { plies: 3 }, Value::Draw, Value::Loss { plies: 4_u8 }, Value::Unknown];
    assert_eq!(values.map(Value::winners_moves), [Some(2), None, Some(2), None]);
    assert_eq!(values.map(|value| value.to_string()), ["wins in 2", "ties", "loses in 2", "unknown"]);
}

#[test]
fn hints() {
    let found: Option<Hint> = hint(&position("3x3k3:a1,b2,b1"), 1_u64, NOTHING);
    let Hint { cell: advised, reason, .. } = found.unwrap();
    assert_eq!((advised, reason), (cell("c1"), Reason::Blocks));
    assert_eq!(hint(&position("3x3k3:a1,a2,b1,b2"), 1, NOTHING).unwrap().reason, Reason::Wins);

    let board = position("ultimate:").small_boards().next().unwrap();
    for (reason, words) in [
        (Reason::Wins, "wins"),
        (Reason::Blocks, "blocks"),
        (Reason::Forks, "forks"),
        (Reason::StopsFork, "stops a fork"),
        (Reason::WinsSmallBoard(board), "wins the top left board"),
        (Reason::BlocksSmallBoard(board), "blocks a line in the top left board"),
        (Reason::Best(Value::Win { plies: 3 }), "wins in 2"),
    ] {
        assert!(reason.to_string().contains(words), "{reason}");
    }
}

#[test]
fn reviews() {
    let played = game("3x3k3:a1,b1");
    let [first, second]: [Option<Mistake>; 2] =
        [0_usize, 1].map(|plies| review_move(&played, plies, NOTHING));
    let Mistake { played, played_value, better, better_value, .. } = second.unwrap();
    assert_eq!((played, played_value), (cell("b1"), Value::Loss { plies: 6 }));
    assert_eq!((better, better_value), (cell("b2"), Value::Draw));
    assert_eq!((first, second.unwrap().fault()), (None, "threw away a tie"));
}
