use std::collections::BTreeSet;

use tictactoe_engine::{Budget, choose_move, hint};
use tictactoe_game::{Cell, Level, Position, Rules, Side};

use crate::support::{Minimax, NO_BUDGET, after, cell, position, unfinished_positions, winner};

fn choices(position: &Position, level: Level, seeds: u64) -> BTreeSet<Cell> {
    (0..seeds).map(|seed| choose_move(position, level, seed, NO_BUDGET).unwrap()).collect()
}

fn set(names: &str) -> BTreeSet<Cell> {
    names.split(' ').map(cell).collect()
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn lines() -> impl Iterator<Item = [Cell; 3]> {
    LINES.into_iter().map(|line| line.map(|index| Rules::CLASSIC.cells().nth(index).unwrap()))
}

/// The empty cells on which `side` would complete a line of the classic board.
pub(crate) fn completing(marks: impl Fn(Cell) -> Option<Side>, side: Side) -> BTreeSet<Cell> {
    let ripe = lines().filter(|line| line.iter().filter(|&&cell| marks(cell) == Some(side)).count() == 2);
    ripe.flatten().filter(|&cell| marks(cell).is_none()).collect()
}

#[test]
fn hard_keeps_the_best_result_and_distance_everywhere() {
    let positions = unfinished_positions(Rules::CLASSIC);
    assert_eq!(positions.len(), 4_520);
    let mut minimax = Minimax::default();
    for position in positions {
        for cell in choices(&position, Level::Hard, 8) {
            assert_eq!(minimax.of_move(&position, cell), minimax.of_position(&position), "{position:?}");
        }
    }
}

/// Hard's chance of beating uniformly random replies, out of 945 × 384. That is divisible by either side's
/// numbers of choices, so no average leaves a remainder.
fn wins_against_random(position: &Position, hard: Side, seed: u64) -> u32 {
    let onward = |cell| wins_against_random(&after(position, cell), hard, seed);
    match position.to_move() {
        None => u32::from(winner(position) == Some(hard)) * 945 * 384,
        Some(side) if side == hard => onward(choose_move(position, Level::Hard, seed, NO_BUDGET).unwrap()),
        Some(_) => position.legal_moves().map(onward).sum::<u32>() / position.legal_moves().count() as u32,
    }
}

#[test]
fn hard_beats_random_play_as_often_as_is_possible() {
    let empty = Position::new(Rules::CLASSIC);
    for seed in 0..5 {
        assert_eq!(wins_against_random(&empty, Side::First, seed), 945 * 384 / 192 * 191);
        assert_eq!(wins_against_random(&empty, Side::Second, seed), 384 * 866);
    }
}

#[test]
fn normal_always_wins_or_blocks_and_easy_always_wins() {
    for position in unfinished_positions(Rules::CLASSIC) {
        let mover = position.to_move().unwrap();
        let [wins, blocks] = [mover, !mover].map(|side| completing(|cell| position.mark_at(cell), side));
        if !wins.is_empty() {
            assert!(choices(&position, Level::Normal, 8).is_subset(&wins), "{position:?}");
            assert!(choices(&position, Level::Easy, 8).is_subset(&wins), "{position:?}");
        } else if !blocks.is_empty() {
            assert!(choices(&position, Level::Normal, 8).is_subset(&blocks), "{position:?}");
        }
    }
}

fn line_score(position: &Position, cell: Cell) -> i32 {
    let mover = position.to_move().unwrap();
    let score = |line: [Cell; 3]| {
        let count = |side| line.iter().filter(|&&other| position.mark_at(other) == Some(side)).count();
        match (line.contains(&cell), count(mover), count(!mover)) {
            (true, own, 0) => [1, 10, 1100][own],
            (false, 0, other) => [-1, -10, -100][other],
            _ => 0,
        }
    };
    lines().map(score).sum()
}

#[test]
fn normal_plays_the_highest_line_score() {
    for position in unfinished_positions(Rules::CLASSIC) {
        let highest = position.legal_moves().map(|cell| line_score(&position, cell)).max();
        for cell in choices(&position, Level::Normal, 8) {
            assert_eq!(Some(line_score(&position, cell)), highest, "{position:?}");
        }
    }
}

#[test]
fn opposite_corners_fork_normal() {
    assert_eq!(choices(&position("3x3:a1"), Level::Normal, 20), set("b2"));
    assert_eq!(choices(&position("3x3:a1,b2,c3"), Level::Normal, 20), set("c1 a3"));
    let forked = position("3x3:a1,b2,c3,c1,a3");
    assert_eq!(completing(|cell| forked.mark_at(cell), Side::First), set("a2 b3"));
    assert_eq!(choices(&forked, Level::Normal, 20), set("a2 b3"));
}

#[test]
fn winning_comes_before_blocking() {
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choices(&position("3x3:1 5 3 2 7"), level, 20), set("b3"));
    }
}

#[test]
fn hard_answers_opposite_corners_on_an_edge() {
    assert_eq!(choices(&position("3x3:9 5 1"), Level::Hard, 40), set("b1 a2 c2 b3"));
}

#[test]
fn easy_often_misses_a_block() {
    let threatened = position("3x3:a1,b2,b1");
    let blocks =
        (0..300).filter(|&seed| choose_move(&threatened, Level::Easy, seed, NO_BUDGET) == Some(cell("c1")));
    assert!((100..180).contains(&blocks.count()));
}

#[test]
fn in_misere_normal_completes_a_line_only_when_it_must() {
    for position in unfinished_positions(Rules::CLASSIC.with_misere(true).unwrap()) {
        let loses = |cell| winner(&after(&position, cell)).is_some();
        let is_forced = position.legal_moves().all(loses);
        assert!(is_forced || !choices(&position, Level::Normal, 4).into_iter().any(loses), "{position:?}");
    }
}

#[test]
fn when_every_move_loses_at_once_hard_and_the_hint_still_block() {
    for (notation, blocks) in [
        ("5x5k4:d3,b1,d2,b4,d4", "d1 d5"),
        ("3x3k3:a1,b1,b2,c3,a3", "a2 c1"),
        ("gomoku:e8,a1,f8,o1,g8,a15,h8", "d8 i8"),
    ] {
        let lost = position(notation);
        assert!(choices(&lost, Level::Hard, 12).is_subset(&set(blocks)), "{notation}");
        let hints: BTreeSet<Cell> = (0..12).map(|seed| hint(&lost, seed, NO_BUDGET).unwrap().cell).collect();
        assert!(hints.is_subset(&set(blocks)), "{notation}");
    }
}

#[test]
fn facing_two_open_threes_hard_blocks_one() {
    let lost = position("gomoku:c3,o1,d3,o4,e3,o8,k10,a15,k11,e15,k12");
    let chosen = choose_move(&lost, Level::Hard, 1, Budget::nodes(20_000)).unwrap();
    assert!(set("b3 f3 k9 k13").contains(&chosen), "{chosen}");
}
