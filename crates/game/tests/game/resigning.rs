use tictactoe_game::{MoveError, Outcome, Seat, Series, Side, TurnError};

fn after(game: &str) -> Series {
    Series::from_link(&game.parse().unwrap())
}

#[test]
fn resigning_ends_the_round_whoever_is_to_move_and_the_point_is_kept() {
    for (loser, moves) in [(Seat::Left, 1), (Seat::Right, 2)] {
        let mut series = after("3x3k3:b2,a1,c3");
        series.resign(loser);
        assert_eq!((series.outcome(), series.to_move()), (Some(Outcome::Won { seat: !loser, moves }), None));
        assert_eq!(series.play("a2".parse().unwrap()), Err(TurnError::Move(MoveError::GameOver)));
        series.restart();
        assert_eq!((series.round(), series.score().wins(!loser), series.outcome()), (2, 1, None));
    }
}

#[test]
fn a_round_that_is_over_cannot_be_given_up() {
    let mut series = after("3x3k3:a1,a2,b1,b2,c1");
    series.resign(Seat::Left);
    assert_eq!(series, after("3x3k3:a1,a2,b1,b2,c1"));
}

#[test]
fn undo_and_practice_take_up_a_round_that_was_given_up() {
    let mut series = after("3x3k3:b2");
    series.resign(Seat::Right);
    assert_eq!(series.practice_from(1).to_move(), Some(Seat::Right));
    assert_eq!(series.facing(Side::Second, None).resigned(), Some(Seat::Left));
    series.undo();
    assert_eq!(series, after("3x3k3:b2"));
}
