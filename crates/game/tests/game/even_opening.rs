//! Rounds that start from an even opening.

use std::collections::HashSet;

use tictactoe_game::{GomokuRule, Level, Outcome, Rules, Seat, Series, Settings};

fn series(rules: Rules, computer: Option<Level>) -> Series {
    let mut settings = Settings::default();
    (settings.rules, settings.computer, settings.even_opening) = (rules, computer, Some(u16::MAX));
    Series::new(settings)
}

#[test]
fn each_round_has_a_new_opening_and_its_starter_moves_first() {
    for rule in GomokuRule::ALL {
        let (mut series, mut seen) =
            (series(Rules::GOMOKU.with_gomoku_rule(rule).unwrap(), None), HashSet::new());
        for starter in [Seat::Left, Seat::Right].into_iter().cycle().take(100) {
            assert_eq!(
                (series.opening_plies(), series.to_move(), series.can_undo()),
                (4, Some(starter), false)
            );
            seen.insert(series.game().to_string());
            series.resign(Seat::Left);
            series.restart();
        }
        assert_eq!(seen.len(), 100);
    }
}

#[test]
fn undo_and_restart_go_back_to_the_opening_and_its_stones_count_for_no_level() {
    let mut series = series(Rules::RENJU, Some(Level::Hard));
    let start = series.clone();
    series.play("a1".parse().unwrap()).unwrap();
    series.play_computer_at(Level::Seven, &series.game().clone(), "a2".parse().unwrap()).unwrap();
    assert_eq!(series.counted_level(), Some(Level::Seven));
    assert_eq!(Series::from_json(&series.to_json()).as_ref(), Ok(&series));

    series.undo();
    series.undo();
    assert_eq!((series.game().moves(), series.counted_level()), (start.game().moves(), Some(Level::Hard)));
    series.restart();
    assert_eq!(series, start);
}

#[test]
fn a_win_counts_only_the_moves_that_were_played() {
    let mut series = series(Rules::GOMOKU, None);
    for cell in "a1 o1 a2 o3 a3 o5 a4 o7 a5".split(' ') {
        series.play(cell.parse().unwrap()).unwrap();
    }
    assert_eq!(series.outcome(), Some(Outcome::Won { seat: Seat::Left, moves: 5 }));
}

#[test]
fn a_board_with_no_book_starts_empty() {
    for board in ["classic", "20x20", "gomoku-misere"] {
        let rules: Rules = board.parse().unwrap();
        assert_eq!((rules.has_even_openings(), series(rules, None).game().moves()), (false, &[][..]));
    }
}
