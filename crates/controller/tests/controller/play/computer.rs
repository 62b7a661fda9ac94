//! The computer's turn.

use std::time::Duration;

use serde_json::json;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::play::SetupEvent;
use tictactoe_controller::{
    Action, BrowserEvent, CardState, Denial, DialogEvent, DialogKind, Discarded, Event, Job, JobResult,
    Notice, Problem,
};
use tictactoe_game::{Level, Mark, Seat};
use tictactoe_worker::{Reply, Request};

use crate::support::{Tab, cell};

/// Normal answers these opposite corners in a corner, and only Hard on an edge.
const CORNERS: &str = "3x3k3:a1,b2,c3";

fn answered_on_an_edge(tab: &Tab) -> bool {
    let reply = tab.view().board.position.last_move().unwrap();
    assert_eq!(tab.plies(), 4);
    reply.row() == 1 || reply.column() == 1
}

#[test]
fn a_new_level_takes_over_a_move_that_is_being_thought_about() {
    for (old, new, is_edge) in [("normal", Level::Hard, true), ("hard", Level::Normal, false)] {
        let mut tab = Tab::with(CORNERS, json!({ "opponent": old }));
        tab.run_until(|job| matches!(job, Job::Pause(_)));
        tab.send(Event::Action(Action::SetOpponent(Some(new))));
        tab.run();
        assert_eq!(answered_on_an_edge(&tab), is_edge);
    }
}

#[test]
fn nobody_can_play_its_turn_and_the_refusal_ends_with_it() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "opponent": "hard" }));
    tab.play("a1");
    assert_eq!(tab.view().cards[Seat::Right].state, Some(CardState::Thinking));
    assert_eq!((tab.plies(), tab.problem()), (1, Some(Problem::Denial(Denial::ComputersTurn))));
    tab.run();
    assert_eq!((tab.plies(), tab.problem()), (2, None));
}

#[test]
fn only_hard_needs_the_worker() {
    for level in ["easy", "normal"] {
        let mut tab = Tab::with("15x15k5:h8", json!({ "opponent": level }));
        assert_eq!(tab.run_until(|job| matches!(job, Job::Search(_))), None);
        assert_eq!(tab.plies(), 2);
    }
}

#[test]
fn a_late_reply_never_lands_even_on_the_same_position() {
    let mut tab = Tab::with("3x3k3:a1", json!({ "opponent": "hard" }));
    let search = tab.run_until_search();
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.started.len(), 0);
    tab.send(Event::Action(Action::Redo));
    tab.end(search, JobResult::Replied(Reply::Move(Some(cell("c3")))));
    tab.run();
    assert_eq!(tab.saved().game().to_string(), "3x3k3:a1,b2");
}

#[test]
fn it_waits_while_the_player_looks_back() {
    let mut tab = Tab::with("3x3k3:a1", json!({ "opponent": "easy" }));
    tab.look_at(0);
    tab.run();
    assert_eq!(tab.saved().game().moves().len(), 1);
    tab.send(Event::Analysis(AnalysisEvent::ReturnToPlay));
    tab.run();
    assert_eq!(tab.plies(), 2);
}

#[test]
fn without_its_search_hard_plays_as_normal_and_says_so_until_that_is_mended() {
    for mend in
        [Event::Browser(BrowserEvent::SearchLoaded), Event::Action(Action::SetOpponent(Some(Level::Easy)))]
    {
        let mut tab = Tab::with(CORNERS, json!({ "opponent": "hard" }));
        let search = tab.run_until_search();
        assert!(matches!(tab.waiting[&search], Job::Search(Request::Move { level: Level::Hard, .. })));
        tab.end(search, JobResult::Failed);
        tab.run();
        assert!(!answered_on_an_edge(&tab));
        assert_eq!(tab.problem(), Some(Problem::Notice(Notice::NoSearchForMove)));
        tab.send(mend);
        assert_eq!(tab.problem(), None);
    }
}

#[test]
fn a_tab_whose_lock_was_taken_over_queues_and_pauses_again() {
    let mut tab = Tab::with("3x3k3:a1", json!({ "opponent": "easy" }));
    let check = tab.run_until(|job| *job == Job::CheckLock).unwrap();
    tab.end(check, JobResult::Failed);
    assert_eq!((tab.plies(), tab.waiting.values().next()), (1, Some(&Job::HoldLock { takes_over: false })));
    assert!(tab.run_until(|job| matches!(job, Job::Pause(_))).is_some());
    tab.run();
    assert_eq!((tab.plies(), tab.started.len()), (2, 0));
}

#[test]
fn of_two_tabs_that_are_both_ready_only_one_moves() {
    let mut tab = Tab::with("5x5k4:a1", json!({ "opponent": "easy" }));
    let mut other = tab.second_tab();
    other.run_until(|job| *job == Job::CheckLock);
    tab.run();
    other.run();
    assert_eq!((tab.saved().game().moves().len(), other.view().board), (2, tab.view().board));
}

#[test]
fn the_lock_is_taken_over_from_a_tab_that_keeps_it() {
    let mut tab = Tab::with("3x3k3:a1", json!({ "opponent": "easy" }));
    let (&wait, job) = tab.waiting.last_key_value().unwrap();
    assert_eq!(*job, Job::Pause(Duration::from_secs(5)));
    tab.finish(wait);
    assert_eq!(Vec::from_iter(tab.started.values()), [&Job::HoldLock { takes_over: true }]);
    tab.run();
    assert_eq!(tab.plies(), 2);
}

#[test]
fn after_a_stalled_download_only_the_first_move_waits_long() {
    let request = Request::Move { game: CORNERS.parse().unwrap(), level: Level::Hard, seed: 0 };
    let seconds = |tab: &Tab| tab.controller.search_timeouts(&request).to_load.as_secs();
    for (result, next) in [(JobResult::Stalled, 1), (JobResult::Failed, 15)] {
        let mut tab = Tab::with(CORNERS, json!({ "opponent": "hard" }));
        let search = tab.run_until_search();
        tab.end(search, result);
        assert_eq!(seconds(&tab), next);
        tab.send(Event::Browser(BrowserEvent::SearchLoaded));
        assert_eq!(seconds(&tab), 15);
    }
}

#[test]
fn word_of_a_failed_search_goes_when_another_tab_changes_the_opponent() {
    let mut tab = Tab::with(CORNERS, json!({ "opponent": "hard" }));
    let search = tab.run_until_search();
    tab.end(search, JobResult::Failed);
    tab.second_tab().send(Event::Action(Action::SetOpponent(None)));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(tab.problem(), None);
}

#[test]
fn two_quick_picks_make_one_mark_and_get_one_reply() {
    for level in ["easy", "hard"] {
        let mut tab = Tab::with("3x3k3:", json!({ "opponent": level }));
        tab.play("a1 c3");
        assert_eq!(tab.plies(), 1);
        tab.run();
        assert_eq!((tab.plies(), tab.started.len()), (2, 0));
    }
}

#[test]
fn no_reply_comes_after_restart_undo_or_a_win() {
    for level in ["easy", "hard"] {
        for event in [Event::Action(Action::Restart), Event::Action(Action::Undo)] {
            let mut tab = Tab::with("3x3k3:", json!({ "opponent": level }));
            tab.play("a1");
            tab.send(event);
            assert_eq!((tab.plies(), tab.started.len()), (0, 0));
        }
        let mut tab = Tab::with("3x3k3:a1,a2,b1,b2", json!({ "opponent": level }));
        tab.play("c1 c2");
        assert_eq!((tab.plies(), tab.score(), tab.started.len()), (5, [1, 0, 0], 0));
    }
}

#[test]
fn a_reload_on_its_turn_gets_exactly_one_move() {
    for level in ["easy", "hard"] {
        let mut tab = Tab::with("3x3k3:a1", json!({ "opponent": level }));
        tab.run_until(|job| *job == Job::CheckLock);
        tab.reload();
        tab.run();
        assert_eq!((tab.plies(), tab.started.len()), (2, 0));
    }
}

#[test]
fn it_does_not_move_in_an_earlier_position_in_which_it_was_to_move() {
    let mut tab = Tab::with("3x3k3:a1,b2,c3,b1", json!({ "opponent": "hard" }));
    tab.look_at(1);
    tab.run();
    assert_eq!((tab.plies(), tab.rows()), (1, vec!["a1 b2 c3 b1".to_owned()]));
}

#[test]
fn a_setup_in_which_it_starts_clears_the_board_and_gets_one_move() {
    let mut tab = Tab::with("3x3k3:b2,a1", json!({ "opponent": "normal" }));
    tab.fill_in(
        DialogKind::Setup,
        [
            DialogEvent::Setup(SetupEvent::Starter(Some(Seat::Right))),
            DialogEvent::Setup(SetupEvent::PlayAs(Mark::O)),
        ],
    );
    tab.run();
    assert_eq!((tab.plies(), tab.view().board.cell(cell("b2")).mark), (1, Some(Mark::X)));
    assert_eq!((tab.offer(), tab.started.len()), (Some(Discarded::Board), 0));
}
