//! The three best lines of a report.

use tictactoe_engine::{Budget, Engine, Value};

use crate::support::{after, position, worth};

#[test]
fn every_board_has_three_legal_lines_with_the_best_first() {
    for game in [
        "3x3:a1,b1",
        "vanishing:b2",
        "5x5k4:c3,a1,b2",
        "ultimate:e5,d4",
        "gomoku:h8,h9",
        "gomoku:h8,a1,i8,o1,j8,a15",
        "7x7k4-misere:a1",
    ] {
        let start = position(game);
        let report = Engine::new().report_with_lines(&start, 0, Budget::nodes(60_000)).unwrap();
        let lines = report.best_lines();
        assert_eq!((lines.len(), lines[0].moves[0]), (3, report.best()), "{game}");
        assert!(lines[0].moves[0] != lines[1].moves[0] && lines[1].moves[0] != lines[2].moves[0], "{game}");
        assert!(lines.is_sorted_by_key(|line| -worth(line.value)), "{game}: {lines:?}");
        for line in lines {
            assert!(line.moves.len() > 1, "{game}: {line:?}");
            let end = line.moves.iter().fold(start.clone(), |position, &cell| after(&position, cell));
            assert!(!matches!(line.value, Value::Win { .. }) || end.to_move().is_none(), "{game}: {line:?}");
        }
    }
}

#[test]
fn searching_on_in_equal_slices_goes_ever_deeper() {
    let (start, mut engine) = (position("ultimate:e5,d4,a1"), Engine::new());
    let depths = Vec::from_iter(
        (0..12).map(|_| engine.report_with_lines(&start, 0, Budget::nodes(20_000)).unwrap().depth()),
    );
    assert!(depths[11] > depths[0].map(|first| first + 1), "{depths:?}");
}
