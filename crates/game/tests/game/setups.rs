//! Positions that are given by their marks.

use proptest::prelude::*;
use proptest::sample::Index;
use tictactoe_game::{Game, Import, NotationError, Position, Rules, Series, Setup, SetupError, Side};

use crate::support::{any_rules, cell, games, position, seeded};

fn refusal(text: &str) -> SetupError {
    match text.parse::<Game>() {
        Err(NotationError::Setup(fault)) => fault,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn a_setup_need_not_be_reachable_and_either_side_may_begin() {
    let start = position("gomoku/a1,b1,c1,d1//o:");
    assert_eq!((start.to_move(), start.mark_count(), start.plies()), (Some(Side::Second), 4, 0));
    assert_eq!(position("gomoku/a1,b1,c1,d1//o:e1").mark_at(cell("e1")), Some(Side::Second));
    assert_eq!(position("gomoku/a1,b1,c1,d1//o:h8,e1").to_move(), None);
}

#[test]
fn what_cannot_be_played_from_is_refused_with_the_reason() {
    let top_left = Position::new(Rules::ULTIMATE).small_boards().next().unwrap();
    for (text, fault) in [
        ("3x3/a1,b1,c1//o:", SetupError::HasLine),
        ("3x3-misere//a1,b2,c3/x:", SetupError::HasLine),
        ("3x3/a1,c3,b3,c1,a2/b2,b1,a3,c2/o:", SetupError::NoMove),
        ("ultimate/a1,b1,c1/a3,b3,c3/x:", SetupError::TwoWinners(top_left)),
        ("ultimate/a1,b1,c1//o/1:", SetupError::ClosedBoard(top_left)),
        ("vanishing/a1//o:", SetupError::Vanishing),
    ] {
        assert_eq!(refusal(text), fault, "{text}");
    }
    for text in ["3x3/a1/a1/x:", "3x3/d4//x:"] {
        assert!(matches!(text.parse::<Game>(), Err(NotationError::SetupCell { .. })), "{text}");
    }
    assert_eq!("3x3/a1:".parse::<Game>(), Err(NotationError::SetupForm));
}

#[test]
fn six_in_a_row_is_a_line_only_where_the_rule_says() {
    let is_playable = |rule: &str, marks: &str| format!("15x15k5{rule}/{marks}/x:").parse::<Game>().is_ok();
    let (first, second) = ("a1,b1,c1,d1,e1,f1/", "/a1,b1,c1,d1,e1,f1");
    assert_eq!(["", "-exact", "-renju"].map(|rule| is_playable(rule, first)), [false, true, true]);
    assert_eq!(["", "-exact", "-renju"].map(|rule| is_playable(rule, second)), [false, true, false]);
}

#[test]
fn in_ultimate_a_setup_says_where_the_first_move_goes() {
    assert_eq!(position("ultimate/e5//o/5:").legal_moves().count(), 8);
    assert_eq!(position("ultimate/e5//o:").legal_moves().count(), 80);
}

#[test]
fn a_setup_is_read_as_people_type_it() {
    for text in [
        "GOMOKU / I9, H8 / H7 / O : J10",
        "gomoku/h8 i9/h7/o:j10\r\n",
        "https://example.org/#15x15k5/h8,i9/h7/o:j10",
    ] {
        assert_eq!(Import::read(text, None).unwrap().link.to_string(), "15x15k5/h8,i9/h7/o:j10", "{text}");
    }
}

#[test]
fn sgf_sets_up_stones_and_who_is_to_play() {
    for (properties, game) in [
        ("AB[aa][bb]AW[cc]PL[W]", "15x15k5/a1,b2/c3/o:"),
        ("AB[aa][bb]AW[cc]PL[B];B[dd]", "15x15k5/a1,b2/c3/x:d4"),
        ("AB[aa:bb];W[dd]", "15x15k5/a1,b1,a2,b2//o:d4"),
        (";AB[aa][bb];AE[aa]", "15x15k5/b2//o:"),
    ] {
        let import = Import::read(&format!("(;GM[4]SZ[15]{properties})"), None).unwrap();
        assert_eq!(import.link.to_string(), game);
        assert_eq!(Import::read(&import.to_sgf().unwrap(), None).unwrap().link, import.link);
    }
    assert_eq!(Import::read("(;GM[4]AB[aa:ea])", None), Err(NotationError::Setup(SetupError::HasLine)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_position_that_is_set_up_plays_as_the_one_that_was_reached(game in games(any_rules()), at: Index) {
        prop_assume!(!game.rules().is_vanishing() && !game.moves().is_empty());
        let plies = at.index(game.moves().len());
        let mut reached = game.up_to(plies).position();
        let mut arranged = Game::from_setup(Setup::of(&reached)).unwrap();
        for &cell in &game.moves()[plies..] {
            prop_assert!(arranged.position().legal_moves().eq(reached.legal_moves()));
            reached.play(cell).unwrap();
            arranged.play(cell).unwrap();
        }
        let end = arranged.position();
        prop_assert_eq!(end.status(), reached.status());
        prop_assert_eq!(arranged.to_string().parse::<Game>().unwrap(), arranged.clone());
        let series = Series::default().with_game(arranged);
        prop_assert_eq!(Series::from_json(&series.to_json()).unwrap(), series);
    }
}
