use std::time::Duration;

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine, Value, analyze, choose_move, quick_move};
use tictactoe_game::{Level, Position, Rules, Side};

use crate::support::{NO_BUDGET, after, position, random_position, share_of_points, winner};

const BELOW_HARD: &[Level] = Level::ALL.split_last().unwrap().1;

#[test]
fn from_level_2_up_none_misses_a_win_in_one() {
    let mut rng = Rng::with_seed(1);
    for board in ["3x3", "5x5", "7x6k4", "gomoku", "ultimate", "vanishing"] {
        let wins = |position: &Position, cell| winner(&after(position, cell)).is_some();
        let is_ripe = |position: &Position| position.legal_moves().any(|cell| wins(position, cell));
        let positions = (0..12).map(|_| random_position(board.parse().unwrap(), &mut rng, is_ripe));
        let ripe: Vec<Position> = positions.filter(is_ripe).collect();
        assert!(ripe.len() >= 6, "{board}");
        for (position, seed) in ripe.iter().zip(0..) {
            for &level in &Level::ALL[1..] {
                let chosen = choose_move(position, level, seed, NO_BUDGET).unwrap();
                assert!(wins(position, chosen), "{level:?} {chosen} in {position:?}");
            }
        }
    }
}

#[test]
fn below_hard_the_position_and_the_seed_decide_the_move() {
    let no_clock = || -> Duration { Duration::ZERO };
    let mut used = Engine::new();
    for position in ["5x5:c3", "gomoku:h8,i9,g9", "ultimate:e5,d4", "7x7k3-misere:a1"].map(position) {
        used.choose_move(&position, Level::Hard, 1, Budget::nodes(20_000));
        for (&level, seed) in BELOW_HARD.iter().cycle().zip(0..27) {
            let endless = Budget::timed(Duration::MAX, &no_clock);
            assert_eq!(
                used.choose_move(&position, level, seed, endless),
                choose_move(&position, level, seed, NO_BUDGET)
            );
        }
    }
}

#[test]
fn the_first_four_levels_need_no_search() {
    let position = position("gomoku:h8,i9");
    for &level in Level::ALL {
        let expected = choose_move(&position, level, 5, NO_BUDGET).filter(|_| level.number() <= 4);
        assert_eq!(quick_move(&position, level, 5), expected, "{level:?}");
    }
}

#[test]
fn level_1_loses_to_random_play_more_often_than_it_wins() {
    let mut rng = Rng::with_seed(1);
    let mut wins = [0, 0];
    for game in 0..2000 {
        let (side, mut position) = (Side::after(game), Position::new(Rules::CLASSIC));
        while let Some(mover) = position.to_move() {
            let chosen = quick_move(&position, Level::One, rng.u64(..)).filter(|_| mover == side);
            let cell = chosen.or_else(|| rng.choice(position.legal_moves().collect::<Vec<_>>()));
            position = after(&position, cell.unwrap());
        }
        winner(&position).inspect(|&winner| wins[usize::from(winner == side)] += 1);
    }
    assert!(wins[0] > wins[1] * 5 / 4, "lost {} and won {}", wins[0], wins[1]);
}

#[test]
fn each_level_falls_for_a_fork_less_often_and_only_hard_never_does() {
    let trap = position("3x3:a1,b2,c3");
    let values = analyze(&trap, NO_BUDGET);
    let slips = |level| {
        let value = |seed| values.value_of(choose_move(&trap, level, seed, NO_BUDGET).unwrap());
        (0..400).filter(|&seed| value(seed) != Some(Value::Draw)).count()
    };
    let slips: Vec<usize> = Level::ALL[3..].iter().map(|&level| slips(level)).collect();
    assert!(
        slips.is_sorted_by(|weaker, stronger| weaker > stronger) && slips.last() == Some(&0),
        "{slips:?}"
    );
}

#[test]
fn slow_on_big_boards_each_level_beats_the_one_two_below() {
    for rules in [Rules::GOMOKU, Rules::ULTIMATE] {
        for (&weaker, &stronger) in BELOW_HARD.iter().zip(&BELOW_HARD[2..]) {
            let share = share_of_points(rules, stronger, weaker, 16);
            assert!(share > 0.6, "{stronger:?} took {share} from {weaker:?} at {rules}");
        }
    }
}
