//! Side lines and notes.

use serde_json::json;
use tictactoe_controller::analysis::{AnalysisEvent, BoardMode, Step, TreeEvent};
use tictactoe_controller::{DialogKind, DialogView, Event, ScreenKind};
use tictactoe_game::{GameTree, TreeError};

use crate::support::{ANALYSE, LOST_AT_MOVE_2, REVIEW, Tab, analysis_on, cell, screen};

fn with_side_lines() -> Tab {
    let mut tab = Tab::analysing(LOST_AT_MOVE_2);
    tab.try_line("a1 b2 c3 b1");
    tab.try_line("a1 b2 b1");
    tab.note("Sharper.");
    tab
}

#[test]
fn playing_anywhere_adds_a_side_line_and_leaves_the_game_as_it_was() {
    let mut tab = Tab::with("3x3k3:a1,b2", json!({ "opponent": "hard" }));
    let saved = tab.stored("tictactoe");
    tab.study([ANALYSE]);
    tab.play("c3 b1");
    tab.try_line("b2");
    tab.run();
    assert_eq!(tab.rows(), ["a1", ">b2", "b2", ">c3 b1"]);
    assert_eq!(
        (tab.view().screen, tab.plies(), tab.stored("tictactoe")),
        (analysis_on(ScreenKind::Own), 1, saved)
    );
    tab.study([AnalysisEvent::ReturnToPlay]);
    assert_eq!((tab.view().screen, tab.plies()), (screen(ScreenKind::Own), 2));
}

#[test]
fn a_side_line_unfolds_only_while_it_is_on_show() {
    let mut tab = with_side_lines();
    assert_eq!(tab.rows(), ["a1 b1", ">b2 c3", ">>b1 {Sharper.}", ">b1", "b2 c1 c3"]);
    tab.study([AnalysisEvent::Step(Step::First)]);
    assert_eq!(tab.rows(), ["a1 b1", ">b2 c3 b1 …", "b2 c1 c3"]);
}

#[test]
fn the_down_key_walks_every_move_of_the_tree() {
    let mut tab = with_side_lines();
    tab.study([AnalysisEvent::Step(Step::First)]);
    let walked = [(); 10].map(|()| {
        tab.study([AnalysisEvent::Step(Step::of_key("ArrowDown").unwrap())]);
        tab.view().board.position.last_move().unwrap().to_string()
    });
    assert_eq!(walked.join(" "), "a1 b1 b2 c3 b1 b1 b2 c1 c3 c3");
}

#[test]
fn a_line_can_be_made_the_main_one() {
    let mut tab = with_side_lines();
    tab.change_tree(TreeEvent::Promote);
    assert_eq!(tab.rows(), ["a1 b2", ">b1 b2 c1 c3", "b1 {Sharper.}", ">c3 b1"]);
    assert!(!tab.view().analysis.board.unwrap().can_promote);
}

#[test]
fn deleted_lines_come_back_with_their_notes_even_in_a_later_visit() {
    let mut tab = with_side_lines();
    let whole = tab.rows();
    [TreeEvent::Delete; 3].into_iter().for_each(|event| tab.change_tree(event));
    assert_eq!((tab.rows(), tab.plies()), (vec![String::new()], 0));
    let mut tab = tab.second_tab();
    tab.open_analysis(0);
    [TreeEvent::BringBack; 3].into_iter().for_each(|event| tab.change_tree(event));
    assert_eq!((tab.rows(), tab.view().analysis.board.unwrap().can_bring_back), (whole, false));
}

#[test]
fn a_review_opens_where_the_side_line_left_its_game() {
    let mut tab = with_side_lines();
    tab.study([REVIEW]);
    assert_eq!(tab.plies(), 1);
}

#[test]
fn a_note_that_is_too_long_is_refused_and_the_last_good_one_stays() {
    let mut tab = with_side_lines();
    tab.note(&"x".repeat(GameTree::MAX_NOTE_CHARS + 1));
    let Some(DialogView::Note(form)) = tab.view().dialog else { panic!("it has closed") };
    assert_eq!((form.fault, tab.rows()[2].as_str()), (Some(TreeError::NoteTooLong), ">>b1 {Sharper.}"));
}

#[test]
fn the_marks_can_show_their_numbers_and_the_board_can_be_turned_over() {
    let mut tab = Tab::analysing("gomoku:h8,i9");
    tab.change_tree(TreeEvent::ToggleNumbers);
    tab.change_tree(TreeEvent::TurnOver);
    tab.reload();
    let board = tab.view().board;
    assert_eq!((board.numbered_moves, board.is_turned_over), (vec![cell("h8"), cell("i9")], true));
    tab.study([AnalysisEvent::ReturnToPlay]);
    assert_eq!((tab.view().board.numbered_moves, tab.view().board.is_turned_over), (Vec::new(), false));
}

#[test]
fn a_puzzle_can_only_be_looked_back_through() {
    let mut tab = Tab::first_visit("#daily=2026-12-07");
    tab.run();
    let shown = tab.view().board.position;
    tab.study([ANALYSE]);
    assert_eq!(tab.mode(), None);
    tab.study([AnalysisEvent::Step(Step::Previous), AnalysisEvent::EditPosition, ANALYSE]);
    tab.send(Event::Open(DialogKind::Export));
    assert_eq!(
        (tab.mode(), tab.view().analysis.engine, tab.view().dialog),
        (Some(BoardMode::LookingBack), None, None)
    );
    tab.study([AnalysisEvent::Step(Step::Next)]);
    assert_eq!((tab.mode(), tab.view().board.position), (None, shown));
}
