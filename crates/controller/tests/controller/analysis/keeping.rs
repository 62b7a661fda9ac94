//! No reload, Back, second tab or full storage loses a line.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_controller::analysis::{
    AnalysisEvent, AnalysisListEvent, BoardMode, NoteEvent, Step, TreeEvent,
};
use tictactoe_controller::{Action, BrowserEvent, DialogEvent, DialogKind, Event, Scope, Storage};
use tictactoe_game::{Cell, GameTree, Level, PerSeat};

use crate::support::{ANALYSE, HOME, LOST_AT_MOVE_2, Tab, TabStorage, given};

fn studied() -> Tab {
    let mut tab = Tab::analysing(LOST_AT_MOVE_2);
    tab.try_line("a1 b2");
    tab.note("Holds.");
    tab
}

const STUDIED: [&str; 3] = ["a1 b1", ">b2 {Holds.}", "b2 c1 c3"];

#[test]
fn an_analysis_is_listed_once_it_is_changed_and_not_for_being_looked_at() {
    let mut tab = Tab::analysing(LOST_AT_MOVE_2);
    tab.try_line("a1 b1");
    tab.change_tree(TreeEvent::ToggleNumbers);
    assert_eq!(tab.analyses(), []);
    let [row] = &studied().analyses()[..] else { panic!("not one") };
    assert_eq!((row.moves, row.notes, &row.names), (6, 1, &Some(PerSeat::new(given("Mark"), given("John")))));
}

#[test]
fn it_is_there_after_a_reload_after_back_and_in_another_tab() {
    let mut tab = studied();
    tab.reload();
    assert_eq!((tab.rows(), tab.plies()), (STUDIED.map(String::from).into(), 2));
    tab.go_back();
    assert_eq!((tab.mode(), tab.has_left), (None, false));
    tab.study([ANALYSE]);
    assert_eq!(tab.rows(), STUDIED);

    let mut other = tab.second_tab();
    other.send(Event::Action(Action::Restart));
    other.open_analysis(0);
    assert_eq!((other.rows(), other.plies()), (STUDIED.map(String::from).into(), 2));
}

#[test]
fn a_note_that_is_being_typed_keeps_what_another_tab_writes_on_that_move() {
    for is_told in [true, false] {
        let mut tab = Tab::analysing("3x3k3:a1");
        let mut other = tab.second_tab();
        other.study([ANALYSE]);
        tab.send(Event::Open(DialogKind::Note));
        other.note("Theirs.");
        if is_told {
            tab.send(Event::Browser(BrowserEvent::StorageChanged));
        }
        for typed in ["M", "Mi", "Mine."] {
            tab.send(Event::Dialog(DialogEvent::Note(NoteEvent::Typed(typed.into()))));
        }
        other.send(Event::Browser(BrowserEvent::StorageChanged));
        assert!(["Theirs.", "Mine."].iter().all(|note| other.rows()[0].contains(note)), "{:?}", other.rows());
    }
}

#[test]
fn forward_opens_the_board_that_back_closed() {
    let mut tab = studied();
    tab.go_back();
    tab.go_forward();
    assert_eq!((tab.rows(), tab.plies()), (STUDIED.map(String::from).into(), 2));
}

#[test]
fn a_game_that_has_gone_on_still_has_its_lines() {
    let mut tab = Tab::analysing("3x3k3:a1,b1");
    tab.play("b2");
    tab.note("Wins.");
    tab.study([AnalysisEvent::ReturnToPlay]);
    tab.play("c3");
    tab.study([ANALYSE]);
    assert_eq!((tab.rows(), tab.plies()), (vec!["a1 b1 c3".to_owned(), ">b2 {Wins.}".to_owned()], 3));
}

#[test]
fn the_note_on_the_start_names_it_in_the_list() {
    let mut tab = studied();
    tab.study([AnalysisEvent::Step(Step::First)]);
    tab.note("Lesson 3\nCorners.");
    assert_eq!(tab.analyses()[0].title, "Lesson 3");
}

#[test]
fn each_empty_board_begins_an_analysis_of_its_own() {
    let mut tab = Tab::playing("3x3k3:");
    for first in ["a1", "b2"] {
        tab.study([ANALYSE]);
        tab.play(first);
        assert_eq!(tab.rows(), [first]);
        tab.study([AnalysisEvent::ReturnToPlay]);
    }
    assert_eq!(tab.analyses().len(), 2);
}

#[test]
fn one_that_is_removed_can_be_brought_back_even_after_a_reload() {
    let mut tab = studied();
    tab.study([AnalysisEvent::ReturnToPlay]);
    let rows = tab.analyses();
    tab.fill_in(DialogKind::MyGames, [DialogEvent::Analyses(AnalysisListEvent::Remove(rows[0].id.clone()))]);
    assert_eq!(tab.second_tab().analyses(), []);
    tab.reload();
    tab.fill_in(DialogKind::MyGames, [DialogEvent::Analyses(AnalysisListEvent::Restore)]);
    assert_eq!(tab.second_tab().analyses(), rows);
}

#[test]
fn a_backup_brings_its_lines_and_keeps_those_that_are_here() {
    let mut tab = Tab::analysing(LOST_AT_MOVE_2);
    tab.try_line("b2");
    tab.restore(&studied().backup());
    tab.open_analysis(0);
    assert_eq!(
        (tab.analyses().len(), tab.rows()),
        (1, ["a1", ">b2", "b1", ">b2 {Holds.}", "b2 c1 c3"].map(String::from).into())
    );
}

#[test]
fn what_full_storage_refuses_outlasts_a_reload_and_is_kept_once_there_is_room() {
    let mut tab = Tab::analysing(LOST_AT_MOVE_2);
    tab.storage.room = Some(tab.storage.used());
    tab.try_line("a1 b2");
    tab.note("Holds.");
    assert!(tab.problem().is_some());
    tab.reload();
    assert_eq!(tab.rows(), STUDIED);
    tab.go_back();
    tab.reload();
    tab.storage.room = None;
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    let mut other = tab.second_tab();
    other.open_analysis(0);
    assert_eq!(other.rows(), STUDIED);
}

#[test]
fn version_1_of_the_list_opens_whole() {
    let mut tab = Tab::playing("3x3k3:");
    tab.storage.write(Scope::Site, "tictactoe.analyses", Some(include_str!("../fixtures/analyses-v1.json")));
    tab.open_analysis(0);
    assert_eq!(tab.rows(), ["h8 i9", ">h7 {Direct.}", "h9"]);
    let view = tab.view();
    assert_eq!(
        (tab.names(), view.board.is_turned_over, view.board.numbered_moves.len()),
        ([given("Zoë"), given("Bo")], true, 2)
    );
    tab.study([AnalysisEvent::Step(Step::First), AnalysisEvent::Step(Step::Last)]);
    assert_eq!(tab.view().analysis.record.unwrap().result.unwrap().to_string(), "B+R");
}

#[test]
fn version_1_of_a_tabs_board_opens_whole() {
    let mut storage = TabStorage::default();
    storage.write(Scope::Tab, "tictactoe.analysis", Some(include_str!("../fixtures/analysis-v1.json")));
    storage.write(Scope::Tab, "tictactoe.cursor", Some(include_str!("../fixtures/cursor-v1.json")));
    let mut tab = Tab::open(storage, HOME);
    assert_eq!(
        (tab.mode(), tab.plies(), tab.view().controls.opponent),
        (Some(BoardMode::Practice), 1, Some(Some(Level::Hard)))
    );
    tab.study([AnalysisEvent::Resume, AnalysisEvent::Tree(TreeEvent::BringBack)]);
    assert_eq!(tab.rows(), STUDIED);
}

#[derive(Clone, Debug)]
enum Deed {
    Move(Index),
    Previous,
    Reload,
    BackAndOpen,
    /// The browser tells it of the other tab's writing, which may come at any time.
    Told,
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn two_tabs_on_one_analysis_lose_no_move(
        deeds in prop::collection::vec((0..2_usize, prop_oneof![
            5 => any::<Index>().prop_map(Deed::Move),
            3 => Just(Deed::Previous),
            1 => Just(Deed::Reload),
            1 => Just(Deed::BackAndOpen),
            1 => Just(Deed::Told),
        ]), 1..30),
    ) {
        let first = Tab::analysing("3x3k3:a1,b2");
        let mut tabs = [first.second_tab(), first];
        tabs[0].study([ANALYSE]);
        let tree_of = |tab: &Tab| GameTree::find_link(&tab.twin().export().link).unwrap().unwrap();
        let mut played: Vec<Vec<Cell>> = Vec::new();
        for (index, deed) in deeds {
            let tab = &mut tabs[index];
            match deed {
                Deed::Move(pick) => {
                    let legal = Vec::from_iter(tab.view().board.position.legal_moves());
                    legal.get(pick.index(legal.len().max(1))).iter().for_each(|cell| tab.play(&cell.to_string()));
                    played.push(tree_of(tab).1);
                }
                Deed::Previous => tab.study([AnalysisEvent::Step(Step::Previous)]),
                Deed::Reload => tab.reload(),
                Deed::BackAndOpen => {
                    tab.go_back();
                    tab.study([ANALYSE]);
                }
                Deed::Told => tab.send(Event::Browser(BrowserEvent::StorageChanged)),
            }
        }
        let mut later = tabs[0].second_tab();
        later.study([ANALYSE]);
        let (tree, _) = tree_of(&later);
        prop_assert!(played.iter().all(|line| tree.node(line).is_some()));
        prop_assert!(later.analyses().len() <= 1);
    }
}
