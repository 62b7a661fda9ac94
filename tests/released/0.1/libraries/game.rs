//! The examples of `tictactoe-game`.

use tictactoe_game::{
    Game, Level, Link, Name, NameError, NotationError, Rules, RulesError, Seat, Series, Side, Status,
};

use crate::Outcome;

#[test]
fn a_game_is_read_played_and_printed() -> Outcome {
    let mut game: Game = "classic:a1,a2,b1,b2".parse()?;
    game.play("c1".parse()?)?;

    let position = game.position();
    assert_eq!(position.to_string(), "x x x\no o .\n. . .\n");
    assert!(matches!(position.status(), Status::Won { winner: Side::First, .. }));
    assert_eq!(game.to_string(), "3x3k3:a1,a2,b1,b2,c1");
    Ok(())
}

#[test]
fn a_link_is_read_from_an_address() -> Result<(), NotationError> {
    let link: Link = "https://example.org/#3X3%3A5%2C1&first=O".parse()?;
    assert_eq!(link.to_string(), "3x3k3:b2,a1&first=o");
    Ok(())
}

#[test]
fn names_may_look_alike() -> Result<(), NameError> {
    let ann: Name = "Ann Lee".parse()?;
    assert!(ann.looks_like(&"ANN\u{a0} lee".parse()?));
    assert!(!ann.looks_like(&"Annlee".parse()?));
    Ok(())
}

#[test]
fn rules_are_read_built_and_printed() -> Result<(), RulesError> {
    let rules: Rules = "7×6".parse()?;
    assert_eq!(rules, Rules::new(7, 6, 4)?);
    assert_eq!(rules.with_misere(true)?.to_string(), "7x6k4-misere");
    Ok(())
}

#[test]
fn a_series_keeps_the_score() -> Outcome {
    let mut series = Series::default();
    series.rename(Seat::Left, "Ada".parse()?)?;
    for cell in ["a1", "a2", "b1", "b2", "c1"] {
        series.play(cell.parse()?)?;
    }
    assert_eq!(series.score().wins(Seat::Left), 1);

    series.restart();
    assert_eq!((series.round(), series.to_move()), (2, Some(Seat::Right)));
    Ok(())
}

#[test]
fn levels_have_numbers() {
    assert_eq!(Level::from_number(4), Some(Level::Normal));
    assert_eq!(Level::Seven.number(), 7);
}

#[test]
fn a_mark_vanishes() -> Outcome {
    let mut game: Game = "vanishing:a1,b2,b1,c1,a3,a2".parse()?;
    assert_eq!(game.position().next_to_vanish(Side::First), Some("a1".parse()?));

    game.play("c2".parse()?)?;
    assert_eq!(game.position().vanished(), Some("a1".parse()?));
    assert_eq!(game.position().to_string(), ". x o\no o x\nx . .\n");
    Ok(())
}
