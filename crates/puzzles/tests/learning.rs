//! The lessons and the practice puzzles as they are published, and the choice of the next.
#![cfg(test)]

use std::collections::BTreeSet;

use tictactoe_puzzles::practice::{Collection, Outcome, PracticePuzzle, Rating, Theme, published};
use tictactoe_puzzles::{Lesson, PuzzleGame};

const MINUTE: u32 = 60;

fn collection(game: PuzzleGame) -> Collection<'static> {
    Collection::read(published(game)).unwrap()
}

/// The outcomes of a player who solves a puzzle just when `solves` says so.
fn practise(
    collection: &Collection<'_>,
    theme: Option<Theme>,
    count: u32,
    solves: impl Fn(u16) -> bool,
) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for time in (0..count).map(|index| index * MINUTE) {
        let number =
            collection.choose(theme, Rating::default().after(&outcomes), &outcomes, time, 0).unwrap();
        let rating = collection.get(number).unwrap().rating;
        outcomes.push(Outcome { number, rating, time, is_clean: solves(rating) });
    }
    outcomes
}

#[test]
fn every_line_of_the_lessons_is_read_and_each_has_three_to_five_positions() {
    let (lessons, file) = (Lesson::all(), include_str!("../lessons.txt"));
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).count();
    assert_eq!(lessons.iter().map(|lesson| 1 + lesson.length()).sum::<usize>(), lines);
    assert!(lessons.iter().all(|lesson| (3..=5).contains(&lesson.length())));
    assert_eq!(BTreeSet::from_iter(lessons.iter().map(|lesson| lesson.key)).len(), lessons.len());
    assert!(lessons.is_sorted_by_key(|lesson| lesson.game), "a course is in one piece");
}

#[test]
fn there_are_over_5000_puzzles_and_enough_of_each_theme() {
    assert!(PuzzleGame::ALL.into_iter().map(|game| collection(game).count()).sum::<usize>() >= 5_000);
    for (game, collection) in PuzzleGame::ALL.map(|game| (game, collection(game))) {
        for theme in Theme::all_of(game) {
            let outcomes = practise(&collection, Some(theme), 40, |_| true);
            assert_eq!(
                BTreeSet::from_iter(outcomes.iter().map(|it| it.number)).len(),
                40,
                "{game:?} {theme:?}"
            );
        }
    }
}

#[test]
fn a_line_prints_as_it_was_read() {
    for line in PuzzleGame::ALL.into_iter().flat_map(|game| published(game).lines().step_by(20)) {
        assert_eq!(line.parse::<PracticePuzzle>().unwrap().to_string(), line);
    }
}

#[test]
fn none_repeats_until_all_have_been_played_and_then_the_oldest_comes_first() {
    let collection = collection(PuzzleGame::Classic);
    let count = collection.count();
    let numbers =
        Vec::from_iter(practise(&collection, None, count as u32 + 5, |_| true).iter().map(|it| it.number));
    assert_eq!((BTreeSet::from_iter(&numbers[..count]).len(), &numbers[count..]), (count, &numbers[..5]));
}

#[test]
fn a_rating_settles_near_what_a_player_can_solve_and_missed_puzzles_do_not_crowd_out_new_ones() {
    for limit in [900, 1300, 1700] {
        let outcomes = practise(&collection(PuzzleGame::Gomoku), None, 150, |rating| rating < limit);
        let rating = Rating::default().after(&outcomes).value();
        assert!((0..350).contains(&(rating - i32::from(limit))), "{limit}: {rating}");
        let repeats = outcomes.len() - BTreeSet::from_iter(outcomes.iter().map(|it| it.number)).len();
        assert!((10..=30).contains(&repeats), "{limit}: {repeats}");
    }
}
