use std::collections::BTreeSet;

use fastrand::Rng;
use tictactoe_engine::{Budget, Value, analyze, bench_random_playouts, choose_move};
use tictactoe_game::{Cell, Level, Position, Rules};

use crate::support::{Minimax, position, random_position, share_of_points};

fn open_cells(position: &Position) -> usize {
    let open = position.small_boards().filter(|&board| position.is_open(board));
    open.flat_map(|board| board.cells()).filter(|&cell| position.mark_at(cell).is_none()).count()
}

#[test]
fn endgames_agree_with_minimax() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..120 {
        let position = random_position(Rules::ULTIMATE, &mut rng, |at| open_cells(at) <= 10);
        let mut minimax = Minimax::default();
        assert_eq!(
            analyze(&position, Budget::nodes(1_000_000)).moves(),
            minimax.moves(&position),
            "{position:?}"
        );
        let chosen = choose_move(&position, Level::Hard, seed, Budget::nodes(50_000)).unwrap();
        assert_eq!(minimax.of_move(&position, chosen), minimax.of_position(&position), "{position:?}");
    }
}

#[test]
fn nothing_is_claimed_of_the_opening() {
    let analysis = analyze(&position("ultimate:e5"), Budget::nodes(20_000));
    assert!(analysis.moves().iter().all(|&(_, value)| value == Value::Unknown));
}

/// `scripts/compare-targets` shows the other half: that one seed gives one move, on any target.
#[test]
fn the_seed_varies_hards_opening() {
    let choose = |seed| choose_move(&position("ultimate:e5"), Level::Hard, seed, Budget::nodes(8_000));
    let replies: BTreeSet<Cell> = (0..20).filter_map(choose).collect();
    assert!(replies.len() > 1, "{replies:?}");
}

#[test]
fn the_first_side_wins_two_random_games_in_five() {
    assert!((7_900..8_500).contains(&bench_random_playouts(20_000, 1)));
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(share_of_points(Rules::ULTIMATE, Level::Normal, Level::Easy, 100) >= 0.8);
    assert!(share_of_points(Rules::ULTIMATE, Level::Hard, Level::Normal, 10) >= 0.8);
}
