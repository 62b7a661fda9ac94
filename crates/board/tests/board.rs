//! A position as things to draw, and the keys that move over it.

#![cfg(test)]

use tictactoe_board::{
    BoardView, Destination, KeyAction, LineKind, Pick, PvMark, PvMove, SmallBoardStatus, has_stones,
    is_touch, star_points,
};
use tictactoe_game::{Cell, Game, Mark, Rules, SmallBoard};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn board(game: &str) -> BoardView {
    let position = game.parse::<Game>().unwrap().position();
    BoardView { accepts_moves: true, ..BoardView::new(position, Mark::O) }
}

#[test]
fn a_won_game_shows_its_line_in_the_mark_that_made_it() {
    let won = board("3x3k3-misere:a1,a2,b1,b2,c1");
    let lit = won.cells().into_iter().filter(|view| view.line.is_some()).map(|view| view.mark);
    assert_eq!(Vec::from_iter(lit), [Some(Mark::O); 3]);
    assert_eq!((won.final_mark(), won.mark_to_move()), (Some(Mark::O), None));
    assert_eq!((won.strokes(), won.preview(Some(cell("c3")))), (vec![(cell("a1"), cell("c1"))], None));
}

#[test]
fn a_line_wins_except_in_misere() {
    for (game, kind) in [
        ("3x3k3:a1,a2,b1,b2,c1", Some(LineKind::Winning)),
        ("3x3k3-misere:a1,a2,b1,b2,c1", Some(LineKind::Losing)),
        ("3x3k3:a1,a2,b1,b2", None),
    ] {
        let view = board(game);
        assert_eq!(
            (view.line_kind(), view.cell(cell("a1")).line, view.cell(cell("a2")).line),
            (kind, kind, None)
        );
    }
}

#[test]
fn small_boards_are_due_or_waiting_and_a_full_one_is_tied() {
    let names = |boards: Vec<SmallBoard>| Vec::from_iter(boards.iter().map(SmallBoard::to_string));
    let sent = board("ultimate:d4");
    assert_eq!((names(sent.due_boards()), sent.waiting_boards().len()), (vec!["top left".into()], 8));
    assert_eq!((board("ultimate:").waiting_boards(), sent.tied_boards()), (vec![], vec![]));
    assert_eq!(
        names(board("ultimate:f4,h2,d5,b5,e6,e8,e5,f5,h5,d6,b8,d4,b2,e4,e2,f6").tied_boards()),
        ["centre"]
    );
}

#[test]
fn every_cell_of_ultimate_sends_where_it_says() {
    let mut game = Game::new(Rules::ULTIMATE);
    while let Some(cell) = game.position().legal_moves().last() {
        let before = board(&game.to_string());
        game.play(cell).unwrap();
        let after = board(&game.to_string());
        let news =
            Destination::of(&after.position).map_or(SmallBoardStatus::EndsTheGame, SmallBoardStatus::Sends);
        assert_eq!(
            (before.cell(cell).small_board, before.boards_due_after(cell)),
            (Some(news), after.due_boards())
        );
        if let Some(due) = after.position.due_board() {
            assert_eq!(news, SmallBoardStatus::Sends(Destination::Board(due)));
        }
    }
}

#[test]
fn keys_stop_at_the_edges_and_digits_play_only_the_classic_board() {
    let press = |key: &str, rules: Rules| KeyAction::of(key, cell("a2"), rules, false);
    for (key, to) in
        [("ArrowLeft", "a2"), ("ArrowRight", "b2"), ("ArrowUp", "a1"), ("ArrowDown", "a3"), ("End", "c2")]
    {
        assert_eq!(press(key, Rules::CLASSIC), Some(KeyAction::GoTo(cell(to))));
    }
    assert_eq!(press("9", Rules::CLASSIC), Some(KeyAction::Pick(cell("c3"))));
    assert_eq!(
        [press("9", Rules::GOMOKU), press("0", Rules::CLASSIC), press("F1", Rules::CLASSIC)],
        [None; 3]
    );
}

#[test]
fn only_a_tap_on_a_cell_narrower_than_a_fingertip_is_rough() {
    assert_eq!([43, 44].map(|width| Pick::tap(cell("a1"), width).is_rough), [true, false]);
}

#[test]
fn a_stylus_is_as_rough_as_a_finger() {
    assert_eq!(["touch", "pen", "mouse", ""].map(is_touch), [true, true, false, false]);
}

#[test]
fn a_foreseen_move_draws_only_the_threats_that_it_adds() {
    let mut view = board("15x15k5:g8,f8,h8,a1,i8,a3");
    view.guidance.pv = PvMove::play(&view.position, view.first, &["j8", "o1", "b2", "h8", "c3"].map(cell));
    let steps = &view.guidance.pv;
    assert_eq!(
        Vec::from_iter(steps.iter().map(|step| step.threats.clone())),
        [vec![cell("k8")], vec![], vec![]]
    );
    assert_eq!(steps[0].strokes, [(cell("g8"), cell("k8"))]);
    let step = PvMark { number: 2, mark: Mark::X, stays_until: None };
    assert_eq!((view.cell(cell("o1")).steps, view.cell(cell("o1")).mark), (vec![step], None));
}

#[test]
fn a_foreseen_move_of_ultimate_shows_the_small_board_that_it_wins() {
    let view = board("ultimate:d4,b2,f6,h8");
    let steps = PvMove::play(&view.position, view.first, &[cell("e5")]);
    assert_eq!(steps[0].won_board.unwrap().to_string(), "centre");
}

#[test]
fn a_cell_tells_of_the_mark_that_goes_next_and_of_the_one_that_went() {
    let cells = board("vanishing:a1,b2,b1,c1,a3,a2,c2").cells();
    let fading = cells.iter().filter(|view| view.vanishes_next).map(|view| (view.cell, view.mark));
    assert_eq!(Vec::from_iter(fading), [(cell("b1"), Some(Mark::O)), (cell("b2"), Some(Mark::X))]);
    let gone = cells.iter().filter_map(|view| Some((view.cell, view.vanished?, view.mark)));
    assert_eq!(Vec::from_iter(gone), [(cell("a1"), Mark::O, None)]);
}

#[test]
fn a_foreseen_mark_stays_until_the_step_that_takes_it_away() {
    let mut view = board("vanishing:a2,c1");
    let play = ["b2", "c2", "c3", "a1", "a3", "b3", "c1", "b2", "b1", "a2", "a1"].map(cell);
    view.guidance.pv = PvMove::play(&view.position, view.first, &play);
    let step = |number, mark, stays_until| PvMark { number, mark, stays_until };
    let (corner, centre) = (view.cell(cell("c1")), view.cell(cell("b2")));
    assert_eq!((corner.stays_until, corner.steps), (Some(6), vec![step(7, Mark::O, None)]));
    assert_eq!(
        (centre.stays_until, centre.steps),
        (None, vec![step(1, Mark::O, Some(7)), step(8, Mark::X, None)])
    );

    let lasts_until = |number| PvMove::threats_last_until(&view.guidance.pv, number);
    assert_eq!([1, 6, 9, 10, 11].map(lasts_until), [Some(5), Some(8), Some(11), None, None]);
}

#[test]
fn only_a_play_that_goes_round_for_nothing_is_cut() {
    let length = |moves: &str| {
        let moves = Vec::from_iter(moves.split(' ').map(cell));
        let mut steps = PvMove::play(&board("vanishing").position, Mark::X, &moves);
        PvMove::trim_repetition(&mut steps);
        steps.len()
    };
    assert_eq!(length("a1 b2 b1 c1 a3 a2 c2 a1 b2 b1"), 6);
    assert_eq!(length("a2 c1 b2 c2 c3 a1 a3 b3 c1 b2 b1 a2 a1"), 13);
}

#[test]
fn a_big_board_for_five_in_a_row_has_stones_and_its_usual_star_points() {
    for (rules, stones, stars) in [
        ("15x15k5", true, "d4 l4 h8 d12 l12"),
        ("9x9k5", true, "c3 g3 e5 c7 g7"),
        ("14x10k6-misere", true, "c3 l3 c8 l8"),
        ("7x7k5", true, ""),
        ("5x5k5", false, ""),
        ("15x15k4", false, ""),
        ("ultimate", false, ""),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let expected = Vec::from_iter(stars.split_whitespace().map(cell));
        assert_eq!((has_stones(rules), star_points(rules)), (stones, expected), "{rules}");
    }
}

#[test]
fn on_a_board_that_is_turned_over_the_arrows_still_move_as_they_point() {
    let press = |key: &str| KeyAction::of(key, cell("a2"), Rules::CLASSIC, true);
    assert_eq!(
        ["ArrowUp", "ArrowDown", "ArrowRight"].map(press),
        ["a3", "a1", "b2"].map(|to| Some(KeyAction::GoTo(cell(to))))
    );
}
