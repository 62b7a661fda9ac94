use std::collections::BTreeSet;

use tictactoe_engine::MistakeKind::{self, MayHaveLost, ThrewAwayTie, ThrewAwayWin};
use tictactoe_engine::{Budget, Reason, Value, hint, quick_move, review_move};
use tictactoe_game::{Cell, Game, Level, Position, Rules, Side};

use crate::opponents::completing;
use crate::support::{Minimax, NO_BUDGET, after, cell, position, unfinished_positions, winner};

/// Whether `side`, adding a mark on `at`, has two ways to win and the other side none.
fn forks(position: &Position, side: Side, at: Cell) -> bool {
    let marks = |cell| if cell == at { Some(side) } else { position.mark_at(cell) };
    completing(marks, side).len() >= 2 && completing(marks, !side).is_empty()
}

fn can_fork(position: &Position, side: Side) -> bool {
    position.legal_moves().any(|cell| forks(position, side, cell))
}

#[test]
fn every_classic_hint_is_a_best_move_with_a_true_reason() {
    let mut minimax = Minimax::default();
    let mut kinds_seen = BTreeSet::new();
    for (position, seed) in unfinished_positions(Rules::CLASSIC).iter().zip(0..) {
        let (hint, mover) = (hint(position, seed, NO_BUDGET).unwrap(), position.to_move().unwrap());
        let (value, next) = (minimax.of_move(position, hint.cell), after(position, hint.cell));
        assert_eq!(value, minimax.of_position(position), "{position:?}");
        let threats = completing(|cell| position.mark_at(cell), !mover);
        let is_true = match hint.reason {
            Reason::Wins => winner(&next) == Some(mover),
            Reason::Blocks => threats.contains(&hint.cell) && threats.len() == 1,
            Reason::BlocksOneOfTwo => threats.contains(&hint.cell) && threats.len() > 1,
            Reason::Forks => forks(position, mover, hint.cell) && value == Value::Win { plies: 3 },
            Reason::StopsFork => {
                can_fork(position, !mover) && !can_fork(&next, !mover) && value == Value::Draw
            }
            Reason::Best(claimed) => claimed == value,
            Reason::Threatens => completing(|cell| next.mark_at(cell), mover).len() == 1,
            Reason::PreparesFork => !can_fork(position, mover) && can_fork(&next, mover),
            _ => false,
        };
        assert!(is_true, "{hint:?} in {position:?}");
        kinds_seen.insert(format!("{:?}", hint.reason));
    }
    assert!(
        ["Wins", "Blocks", "Forks", "StopsFork", "Best(Draw)"].iter().all(|&kind| kinds_seen.contains(kind))
    );
}

#[test]
fn following_the_hint_traps_the_levels_that_only_block() {
    let is_won = |level: Level, seed: u64| {
        let mut position = Position::new(Rules::CLASSIC);
        while let Some(side) = position.to_move() {
            let advised = || hint(&position, 0, NO_BUDGET).map(|hint| hint.cell);
            let cell = if side == Side::First { advised() } else { quick_move(&position, level, seed) };
            position = after(&position, cell.unwrap());
        }
        winner(&position) == Some(Side::First)
    };
    let wins = [Level::Three, Level::Normal].map(|level| (0..15).filter(|&seed| is_won(level, seed)).count());
    assert_eq!(wins, [15, 15]);
}

#[test]
fn a_hint_against_two_threats_says_that_one_block_cannot_stop_both() {
    for game in ["3x3k3:a1,b1,b2,c3,a3", "gomoku:g8,a1,h8,a15,i8,o1,j8"] {
        assert_eq!(
            hint(&position(game), 1, Budget::nodes(20_000)).unwrap().reason.to_string(),
            "It blocks one threat, but the other remains."
        );
    }
}

#[test]
fn misere_hints_give_the_value_and_never_a_tactic() {
    let mut minimax = Minimax::default();
    for position in unfinished_positions(Rules::CLASSIC.with_misere(true).unwrap()) {
        assert_eq!(
            hint(&position, 1, NO_BUDGET).unwrap().reason,
            Reason::Best(minimax.of_position(&position))
        );
    }
}

#[test]
fn a_hint_on_a_big_board_claims_only_what_is_known() {
    let reason = |notation| hint(&position(notation), 1, Budget::nodes(20_000)).unwrap().reason;
    assert_eq!(reason("gomoku:h8"), Reason::Best(Value::Unknown));
    assert_eq!(reason("gomoku:a1,h8,b1,h9,c1,o15,d1"), Reason::Blocks);
    assert_eq!(reason("ultimate:d4,b2,f6,h8").to_string(), "It wins the centre board.");
}

fn review(notation: &str) -> Vec<(usize, Cell, MistakeKind)> {
    let game: Game = notation.parse().unwrap();
    let mistake_at = |plies| {
        review_move(&game, plies, Budget::nodes(20_000)).map(|found| (plies, found.played, found.kind()))
    };
    (0..=game.moves().len()).filter_map(mistake_at).collect()
}

#[test]
fn a_review_lists_the_moves_that_changed_the_result() {
    assert_eq!(review("3x3:a1,b2,c3,b1,b3,a3,c1,c2,a2"), []);
    assert_eq!(review("3x3:a1,b1,c1"), [(1, cell("b1"), ThrewAwayTie), (2, cell("c1"), ThrewAwayWin)]);
}

#[test]
fn a_slower_win_is_no_mistake() {
    assert_eq!(review("3x3:b2,b1,a1,a2,c1"), [(1, cell("b1"), ThrewAwayTie)]);
}

#[test]
fn a_review_of_a_big_board_does_not_claim_a_tie() {
    let found = review("gomoku:a8,h8,a1,h9,o1,h10,o15");
    assert!(found.iter().any(|&(_, _, kind)| kind == MayHaveLost), "{found:?}");
    assert!(found.iter().all(|&(_, _, kind)| kind != ThrewAwayTie), "{found:?}");
}
