use std::fs;

use fastrand::Rng;
use tictactoe_puzzles::{Book, Day, FIRST_DAY, PUBLISHED, Puzzle};

use super::mine;
use super::proof::{Misses, prove, prove_days};
use crate::flaw::Flaw;
use crate::symmetry::no_repeats;

#[test]
fn slow_a_seeded_sample_of_each_weekday_is_proved() {
    let mut rng = Rng::with_seed(1);
    let days: Vec<Day> =
        (0..21).map(|index| FIRST_DAY.after(7 * rng.i32(0..Book::DAYS / 7) + index % 7)).collect();
    assert!(prove_days(Book::new(PUBLISHED), &days, Misses::Settled).unwrap() > 1_000);
    // Refutations are slow on Gomoku's board.
    let others = Vec::from_iter(days.into_iter().take(7).filter(|day| matches!(day.weekday(), 0..=2 | 5)));
    assert!(prove_days(Book::new(PUBLISHED), &others, Misses::Refuted).unwrap() > 50);
}

#[test]
fn no_published_puzzle_repeats_another() {
    let puzzles = (0..Book::DAYS).map(|index| Book::new(PUBLISHED).puzzle(FIRST_DAY.after(index)).unwrap());
    assert_eq!(no_repeats(Vec::from_iter(puzzles).iter().enumerate()), Ok(()));
}

#[test]
fn a_turn_a_flip_or_a_shift_is_a_repeat_and_other_ages_are_not() {
    let repeats = |one: &str, other: &str| {
        no_repeats([one, other].map(|game| format!("2 {game}").parse::<Puzzle>().unwrap()).iter().enumerate())
            .is_err()
    };
    assert!(repeats("4x4k4:a1,b1,c3,d2", "4x4k4:b3,d2,d1,c4"));
    assert!(repeats("4x4k4:a1,b1", "4x4k4:d1,c1"));
    assert!(repeats("gomoku:h8,i8,h9,j10", "gomoku:c3,d3,c4,e5"));
    assert!(!repeats("4x4k4:a1,b1", "4x4k4:b1,a1"));
    assert!(!repeats("vanishing:a1,b1,b2,c2", "vanishing:b2,b1,a1,c2"));
}

#[test]
fn a_position_that_is_no_good_puzzle_is_refused_with_the_reason() {
    for (date, line, flaw) in [
        ("2027-01-05", "2 4x4k4:b4,a1,c1,d1,d4,a3,c2,d2", Flaw::WrongKind),
        ("2027-01-04", "2 4x4k4:a1,a2,b1,b2,c1,c3,d4,a4", Flaw::ShorterWin),
        ("2027-01-04", "2 4x4k4:a1,b1,c1,d1,b2,a2,d2,c3", Flaw::NoWin),
    ] {
        assert_eq!(
            prove(date.parse().unwrap(), &line.parse().unwrap(), Misses::Settled),
            Err(flaw),
            "{line}"
        );
    }
}

#[test]
fn mining_repeats_from_its_seed_and_goes_on_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, resumed] = ["whole", "resumed"].map(|name| folder.path().join(name));
    mine::extend(&whole, 2, 7).unwrap();
    for days in [1, 2] {
        mine::extend(&resumed, days, 7).unwrap();
    }
    let [whole, resumed] = [whole, resumed].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!((whole.lines().count(), &whole), (2, &resumed));
}
