use std::collections::HashSet;

use proptest::prelude::*;
use tictactoe_game::{Game, MoveError, Position, Rules, Side, Status};

use crate::support::{cell, cells, games, position, seeded};

/// Seven moves that can be played again and again, and make no line.
const ROUNDABOUT: &str = "a1 b2 b1 c1 a3 a2 c2";

fn roundabout(plies: usize) -> Game {
    let mut game = Game::new(Rules::VANISHING);
    cells(ROUNDABOUT).into_iter().cycle().take(plies).for_each(|cell| game.play(cell).unwrap());
    game
}

fn next_to_vanish(position: &Position) -> [Option<String>; 2] {
    [Side::First, Side::Second].map(|side| position.next_to_vanish(side).map(|cell| cell.to_string()))
}

#[test]
fn a_side_with_three_marks_is_about_to_lose_its_oldest() {
    let name = |name: &str| Some(name.to_owned());
    assert_eq!(next_to_vanish(&roundabout(4).position()), [None, None]);
    assert_eq!(next_to_vanish(&roundabout(5).position()), [name("a1"), None]);
    assert_eq!(next_to_vanish(&roundabout(6).position()), [name("a1"), name("b2")]);
    assert_eq!(next_to_vanish(&roundabout(7).position()), [name("b1"), name("b2")]);
    assert_eq!(next_to_vanish(&roundabout(60).position()), [None, None]);
}

#[test]
fn a_cell_is_free_only_once_its_mark_has_gone() {
    let mut position = roundabout(6).position();
    assert_eq!(position.play(cell("a1")), Err(MoveError::Taken));
    position.play(cell("c2")).unwrap();
    assert_eq!((position.vanished(), position.check(cell("a1"))), (Some(cell("a1")), Ok(Side::Second)));
}

#[test]
fn the_mark_that_vanishes_does_not_count_in_a_line() {
    let position = position("vanishing:a1,b2,b1,a2,a3,b3,c1");
    assert_eq!(position.to_string(), ". x x\no o .\nx o .\n");
    assert_eq!(position.to_move(), Some(Side::Second));
}

#[test]
fn sixty_moves_with_no_line_are_a_tie_and_the_last_ten_are_counted_down() {
    let countdown = [49, 50, 59, 60].map(|plies| roundabout(plies).position().countdown());
    assert_eq!(countdown, [None, Some(10), Some(1), Some(0)]);

    let mut game = roundabout(60);
    assert_eq!(game.position().status(), &Status::Drawn);
    assert_eq!(game.play(cell("c3")), Err(MoveError::GameOver));
}

#[test]
fn a_line_on_the_last_move_wins() {
    let mut game = roundabout(55);
    cells("b3 c2 b2 a1 b1").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!((game.position().moves_left(), game.position().countdown()), (Some(0), None));
    assert!(matches!(game.position().status(), Status::Won { winner: Side::Second, .. }));
}

#[test]
fn a_threat_may_wait_for_the_other_sides_mark_but_not_count_its_own() {
    let threats = |position: &Position, side| Vec::from_iter(position.threats(side).map(|(cell, _)| cell));
    assert_eq!(threats(&position("vanishing:a1,b2,b1,a2,a3,b3"), Side::First), []);
    assert_eq!(threats(&position("vanishing:a1,c3,c2,b1,a3,c1"), Side::Second), cells("a1"));

    // With one move left, only the side to move can win.
    for (plies, expected) in [(41, cells("c1")), (55, vec![])] {
        let mut game = roundabout(plies);
        cells("c2 a1 b2 b1").into_iter().for_each(|cell| game.play(cell).unwrap());
        assert_eq!(threats(&game.position(), Side::First), expected, "{game}");
    }
}

#[test]
fn the_same_marks_in_another_order_are_another_position() {
    let [one, other] = ["a1,b2,b1,c1,a3", "b1,b2,a1,c1,a3"];
    assert_ne!(position(&format!("vanishing:{one}")), position(&format!("vanishing:{other}")));
    assert_eq!(position(&format!("classic:{one}")), position(&format!("classic:{other}")));
}

#[test]
fn leaving_misere_does_not_leave_vanishing() {
    assert_eq!(Rules::VANISHING.with_misere(false), Ok(Rules::VANISHING));
}

#[test]
fn the_whole_game_has_its_known_count() {
    let (mut seen, mut level) = (HashSet::from([vec![]]), vec![Position::new(Rules::VANISHING)]);
    while !level.is_empty() {
        let moves =
            level.iter().flat_map(|position| position.legal_moves().map(move |cell| (position, cell)));
        let next = moves.map(|(position, cell)| {
            let mut next = position.clone();
            next.play(cell).unwrap();
            next
        });
        level = next.filter(|next| seen.insert(next.marks_by_age().to_vec())).collect();
    }
    assert_eq!(seen.len(), 73_450);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_board_holds_the_last_six_moves(game in games(Just(Rules::VANISHING))) {
        let position = game.position();
        let last_six = Vec::from_iter(game.moves().iter().enumerate().rev().take(6));
        for cell in Rules::VANISHING.cells() {
            let played = last_six.iter().find(|(_, other)| **other == cell);
            prop_assert_eq!(position.mark_at(cell), played.map(|&(plies, _)| Side::after(plies)));
        }
    }
}
