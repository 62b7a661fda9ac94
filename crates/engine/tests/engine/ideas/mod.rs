//! Each name that the engine gives a move is held to a slow definition, which uses only the game crate's rules.

mod flat;
mod ultimate;
mod vanishing;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine, Reason, Tactic, choose_move, tactics};
use tictactoe_game::{Cell, Game, Level, Position, Rules};

use crate::support::{after, cell, position, winner};

/// Every unfinished position of some games between weak levels, who leave many chances on the board.
fn seeded_positions(rules: Rules, games: usize, rng: &mut Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    for _ in 0..games {
        let (mut game, levels) =
            (Game::new(rules), [(); 2].map(|()| Level::from_number(rng.u8(2..=5)).unwrap()));
        while let Some(cell) =
            choose_move(&game.position(), levels[game.moves().len() % 2], rng.u64(..), Budget::nodes(0))
        {
            positions.push(game.position());
            game.play(cell).unwrap();
        }
    }
    positions
}

fn wins_at_once(position: &Position, cell: Cell) -> bool {
    position.check(cell).is_ok() && winner(&after(position, cell)) == position.to_move()
}

/// Requires the engine's names for each move to be just those that `defined` gives, and each of `names` to turn up.
fn hold_to(
    moves: impl IntoIterator<Item = (Position, Cell)>,
    defined: impl Fn(&Position, Cell) -> Vec<Reason>,
    names: &[&str],
) {
    let (mut seen, text) = (BTreeMap::new(), |reason: Reason| format!("{reason:?}"));
    for (position, cell) in moves {
        let expected = match after(&position, cell).to_move() {
            Some(_) => defined(&position, cell),
            None => Vec::from_iter(wins_at_once(&position, cell).then_some(Reason::Wins)),
        };
        let found =
            BTreeSet::from_iter(tactics(&position, cell).into_iter().map(|tactic| text(tactic.reason)));
        assert_eq!(found, BTreeSet::from_iter(expected.into_iter().map(text)), "{cell} in {position:?}");
        found
            .iter()
            .for_each(|name| *seen.entry(name.split('(').next().unwrap().to_owned()).or_insert(0) += 1);
    }
    assert!(names.iter().all(|&name| seen.get(name) >= Some(&3)), "{seen:?}");
}

fn drawn(tactic: &Tactic) -> String {
    let lines = tactic.lines.iter().map(|(from, to)| format!(" {from}-{to}"));
    format!("{:?}{}", tactic.reason, String::from_iter(lines))
}

#[test]
fn the_lines_are_those_that_the_name_means() {
    for (game, played, expected) in [
        ("3x3:a1,b1,b2,c3", "a3", "Forks a1-a3 c1-a3"),
        ("3x3:a1,b2,b1", "c1", "Blocks a1-c1"),
        ("gomoku:h8,a1,i8,o1", "k8", "OpenThree g8-l8"),
        ("gomoku:h8,a1,i8,o1,j8", "k8", "BlocksOpenThree g8-k8"),
        ("gomoku/e8,f8,g8,h6,h7/d8/x:", "h8", "FourThree e8-i8 h5-h9"),
        ("renju/f8,g8,h6,h7,c3/d4,e5,f6/o:", "g7", "RenjuTrap d4-h8"),
        ("vanishing:a2,c3,c1,a1,b2", "a3", "Unblockable a1-a3"),
        ("ultimate:d4,b2,f6,h8", "e5", "WinsSmallBoard(SmallBoard(4)) d4-f6"),
    ] {
        let first = tactics(&position(game), cell(played)).first().map(drawn);
        assert_eq!(first.as_deref(), Some(expected), "{game}");
    }
}

#[test]
fn a_report_names_each_move_of_a_win_and_a_hint_has_the_first() {
    let start = position("gomoku/e8,f8,g8,h6,h7/d8/x:");
    let report = Engine::new().report(&start, 1, Budget::nodes(100_000)).unwrap();
    let names = Vec::from_iter((0..5).map(|index| report.tactic(index).unwrap().reason));
    assert_eq!(
        names,
        [Reason::FourThree, Reason::BlocksOneOfTwo, Reason::OpenFour, Reason::BlocksOneOfTwo, Reason::Wins]
    );
    assert_eq!(report.hint().reason, Reason::FourThree);
}

#[test]
fn misere_has_no_names() {
    let start = position("3x3-misere:a1,b1,b2,c3");
    assert!(start.legal_moves().all(|cell| tactics(&start, cell).is_empty()));
}
