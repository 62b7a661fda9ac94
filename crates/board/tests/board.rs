//! A position as things to draw, and the keys that move over it.

#![cfg(test)]

use tictactoe_board::{BoardView, Destination, Guidance, KeyAction, Pick, SmallBoardNews};
use tictactoe_game::{Cell, Game, Mark, Rules};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn board(game: &str) -> BoardView {
    let position = game.parse::<Game>().unwrap().position();
    BoardView { position, first: Mark::O, accepts_moves: true, guidance: Guidance::default(), flips: 0 }
}

#[test]
fn a_won_game_shows_its_line_in_the_mark_that_made_it() {
    let won = board("3x3k3-misere:a1,a2,b1,b2,c1");
    let lit = won.cells().into_iter().filter(|view| view.is_in_line).map(|view| view.mark);
    assert_eq!(Vec::from_iter(lit), [Some(Mark::O); 3]);
    assert_eq!((won.final_mark(), won.mark_to_move()), (Some(Mark::O), None));
    assert_eq!((won.strokes(), won.preview(Some(cell("c3")))), (vec![(cell("a1"), cell("c1"))], None));
}

#[test]
fn every_cell_of_ultimate_sends_where_it_says() {
    let mut game = Game::new(Rules::ULTIMATE);
    while let Some(cell) = game.position().legal_moves().last() {
        let before = board(&game.to_string());
        game.play(cell).unwrap();
        let after = board(&game.to_string());
        let news =
            Destination::of(&after.position).map_or(SmallBoardNews::EndsTheGame, SmallBoardNews::Sends);
        assert_eq!(
            (before.cell(cell).small_board, before.boards_due_after(cell)),
            (Some(news), after.due_boards())
        );
        if let Some(due) = after.position.due_board() {
            assert_eq!(news, SmallBoardNews::Sends(Destination::Board(due)));
        }
    }
}

#[test]
fn keys_stop_at_the_edges_and_digits_play_only_the_classic_board() {
    let press = |key: &str, rules: Rules| KeyAction::of(key, cell("a2"), rules);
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
