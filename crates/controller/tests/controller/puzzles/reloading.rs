//! A reload finds a lesson, a practice puzzle or a shared position as it was.

use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::puzzles::{PuzzleEvent, PuzzleState, PuzzleStatus};
use tictactoe_controller::{Action, Event, Scope, Storage};

use crate::support::{ANALYSE, HOME, Tab, TabStorage};

const KEY: &str = "tictactoe.attempt";
const FIXTURE: &str = include_str!("../fixtures/attempt-v1.json");
const PLACES: [&str; 3] = ["#lesson=fork", "#practice=4x4k4/fork", "#puzzle=3x3k3:a1,b1"];

fn opened(fragment: &str) -> Tab {
    let mut tab = Tab::first_visit(fragment);
    tab.run();
    tab
}

fn with_stored(text: &str, fragment: &str) -> Tab {
    let mut storage = TabStorage::default();
    assert!(storage.write(Scope::Tab, KEY, Some(text.trim_end())));
    let mut tab = Tab::open(storage, &format!("{HOME}{fragment}"));
    tab.run();
    tab
}

#[track_caller]
fn assert_reload_changes_nothing(tab: &mut Tab) {
    let shown = |tab: &Tab| {
        let board = tab.view().board;
        (board.position, board.guidance.advised_area, board.guidance.advised, tab.puzzle(), tab.learn())
    };
    let before = shown(tab);
    tab.reopen();
    assert_eq!(shown(tab), before);
}

#[test]
fn every_step_to_the_end_outlasts_a_reload() {
    for place in PLACES {
        let mut tab = opened(place);
        tab.send(Event::Action(Action::Hint));
        tab.run();
        assert_reload_changes_nothing(&mut tab);
        while !tab.is_solved() {
            tab.advance();
            assert_reload_changes_nothing(&mut tab);
        }
        tab.choose(PuzzleEvent::Next);
        tab.give_up();
        assert_reload_changes_nothing(&mut tab);
        assert_eq!(tab.puzzle().state, PuzzleState::GivenUp);
    }
}

#[test]
fn a_clean_solve_is_rated_once_however_often_the_page_reloads() {
    let mut tab = opened("#practice=4x4k4");
    tab.solve_cleanly();
    let (rating, stored) = (tab.puzzle().rating.unwrap(), tab.stored("tictactoe.puzzles"));
    (0..2).for_each(|_| tab.reopen());
    let PuzzleStatus::Solved(success) = tab.puzzle_status() else { panic!() };
    assert_eq!((success.rating_change, tab.stored("tictactoe.puzzles")), (Some(rating - 1000), stored));
}

#[test]
fn a_try_that_the_sites_storage_never_got_is_rated_after_a_reload() {
    let mut tab = opened("#practice=4x4k4");
    tab.give_up();
    let (rating, stored) = (tab.puzzle().rating, tab.stored("tictactoe.puzzles"));
    tab.storage.write(Scope::Site, "tictactoe.puzzles", None);
    tab.reopen();
    assert_eq!((tab.puzzle().rating, tab.stored("tictactoe.puzzles")), (rating, stored));
}

#[test]
fn a_reloaded_analysis_leads_back_to_the_puzzle_that_it_is_of() {
    for place in PLACES {
        let mut tab = opened(place);
        tab.give_up();
        let position = tab.view().board.position;
        tab.send(Event::Analysis(ANALYSE));
        tab.reopen();
        assert!(tab.view().screen.is_analysis);
        tab.send(Event::Analysis(AnalysisEvent::ReturnToPlay));
        assert_eq!((tab.view().board.position, tab.puzzle().state), (position, PuzzleState::GivenUp));
    }
}

#[test]
fn an_ended_puzzle_that_was_left_is_not_set_again() {
    let mut tab = opened("#practice=4x4k4");
    let first = tab.view().board.position;
    tab.give_up();
    tab.send(Event::BackToOwnGame);
    assert_eq!(tab.storage.read(Scope::Tab, KEY), None);
    tab.go_back();
    tab.run();
    assert_eq!((tab.puzzle().state, tab.view().board.position == first), (PuzzleState::Open, false));
}

#[test]
fn version_1_opens_whole_and_only_at_its_own_address() {
    let tab = with_stored(FIXTURE, "#practice=4x4k4/fork");
    assert_eq!((tab.task().0, tab.cost(), tab.problem()), (1, [0, 3], None));
    assert_eq!(tab.storage.read(Scope::Tab, KEY).as_deref(), Some(FIXTURE.trim_end()));
    assert_eq!(with_stored(FIXTURE, "#practice=classic").cost(), [0, 0]);
}

#[test]
fn a_position_that_is_no_longer_in_its_lesson_is_left_out() {
    let tab = with_stored(&FIXTURE.replace("practice=4x4k4/fork", "lesson=fork"), "#lesson=fork");
    assert_eq!(tab.view().board.position, opened("#lesson=fork").view().board.position);
}
