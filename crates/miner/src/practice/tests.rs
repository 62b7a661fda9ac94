use std::fs;

use fastrand::Rng;
use tictactoe_game::Level;
use tictactoe_puzzles::PuzzleGame;
use tictactoe_puzzles::practice::Collection;

use super::proof::prove;
use super::{difficulty, extend, prove_collection, simulate};
use crate::flaw::Flaw;

#[test]
fn slow_no_puzzle_repeats_and_a_seeded_sample_is_proved() {
    for game in PuzzleGame::ALL {
        let is_sampled = |number: u32| Rng::with_seed(number.into()).u32(..40) == 0;
        assert!(prove_collection(game, &is_sampled).unwrap() >= 5, "{game:?}");
    }
}

#[test]
fn slow_levels_3_5_and_8_settle_in_that_order_and_solve_most_but_not_all() {
    // Level 8 plays Classic almost perfectly, and so solves nearly all of its puzzles.
    for game in PuzzleGame::ALL.into_iter().filter(|&game| game != PuzzleGame::Classic) {
        let runs =
            [Level::Three, Level::Five, Level::Eight].map(|level| simulate(game, level, 100, 1).unwrap());
        assert!(runs.is_sorted_by(|weaker, stronger| weaker.rating < stronger.rating), "{game:?}");
        assert!(runs.iter().all(|run| (60..=85).contains(&run.percent_solved)), "{game:?}");
    }
}

#[test]
fn a_position_that_is_no_good_puzzle_is_refused_with_the_reason() {
    for (line, flaw) in [
        ("3 3x3:a1,b1,b2,c3", Flaw::ShorterWin),
        ("3 3x3:b2,a1", Flaw::NoWin),
        ("defend 3x3:b2", Flaw::TooManySolutions),
        ("defend 3x3:a1,b1,b2", Flaw::NoDefence),
        ("defend 3x3:a1,a2,b1,b2", Flaw::NoNeedToDefend),
        (
            "defend 15x15k5:i8,h9,j9,h7,k8,h8,h10,i10,j11,h5,h6,f7,j8,g8,e6,j10,l8,m8,i7,k9,g5,f4,i9&first=o",
            Flaw::Hopeless,
        ),
        (
            "defend ultimate:f3,g8,c4,g1,a1,b2,f5,h4,d3,a8,a4,c1,g3,b8,f6,i8,i6,h8,d6,c8,g4,b3,f7,i1,h3,d7,b1,e3,e7,e1,d2,b6,e9,e8,f4,h1,d1,a3",
            Flaw::NoNeedToDefend,
        ),
    ] {
        assert_eq!(prove(&line.parse().unwrap()), Err(flaw), "{line}");
    }
}

#[test]
fn a_longer_win_is_rated_higher() {
    let rating = |line: &str| difficulty::measure(&line.parse().unwrap(), &mut Rng::with_seed(1));
    assert!(rating("1 5x5k4:a1,a2,b1,b2,c1,e5") + 400 < rating("3 5x5k4:c1,d5,b1,d1,c3,c2,b3,d3"));
}

#[test]
fn mining_repeats_from_its_seed_and_adds_to_what_a_file_has() {
    let (folder, game) = (tempfile::tempdir().unwrap(), PuzzleGame::Classic);
    let mine = |name: &str, most| {
        extend(&folder.path().join(name), game, game.rules(), most, 7).unwrap();
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let first = mine("first", 1);
    assert_eq!((Collection::read(&first).unwrap().count(), &mine("second", 1)), (5, &first));
    let more = mine("first", 2);
    assert!(more.starts_with(&first) && more.lines().count() == 10);
}
