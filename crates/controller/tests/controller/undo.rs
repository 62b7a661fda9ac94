//! No single tap loses anything.

use serde_json::json;
use tictactoe_controller::{BoardChoice, DialogKind, Event, FormEvent, Loss, Scope, Storage};
use tictactoe_game::{Level, Mark, Rules, Seat};

use crate::support::{HOME, STARTER_WINS, Tab, TabStorage, given};

fn family() -> Tab {
    Tab::with("3x3k3:b2,a1,c3", json!({ "left_wins": 3, "ties": 1, "right_wins": 2, "cursor": 2 }))
}

#[test]
fn undo_brings_back_all_that_a_change_cleared() {
    type Change = fn(&mut Tab);
    let changes: [(Change, Loss); 7] = [
        (|tab| tab.send(Event::Restart), Loss::Board),
        (|tab| tab.send(Event::SetBoard(BoardChoice::Ultimate)), Loss::Board),
        (|tab| tab.fill_in(DialogKind::Setup, [FormEvent::PlayAs(Mark::O)]), Loss::Board),
        (|tab| tab.fill_in(DialogKind::Setup, [FormEvent::Misere(true), FormEvent::Submit]), Loss::Board),
        (|tab| tab.send(Event::ResetScore), Loss::Score),
        (|tab| tab.send(Event::SetOpponent(Some(Level::Easy))), Loss::Score),
        (|tab| tab.name(DialogKind::AddPlayer, "Ada"), Loss::Players),
    ];
    for (change, loss) in changes {
        let mut tab = family();
        let before = tab.saved();
        change(&mut tab);
        assert_eq!((tab.plies(), tab.offer(), tab.view().controls.can_undo), (0, Some(loss), true));
        tab.send(Event::Undo);
        assert_eq!((tab.saved(), tab.offer()), (before, None));
    }
}

#[test]
fn one_undo_takes_back_a_run_of_changes() {
    let mut tab = family();
    let before = tab.saved();
    for level in [Some(Level::Easy), Some(Level::Normal), Some(Level::Easy), None] {
        tab.send(Event::SetOpponent(level));
    }
    tab.send(Event::Restart);
    tab.send(Event::Restart);
    tab.name(DialogKind::AddPlayer, "Ada");
    tab.name(DialogKind::AddPlayer, "Bo");
    tab.send(Event::Undo);
    assert_eq!(tab.saved(), before);
}

#[test]
fn the_offer_outlasts_the_computers_opening_move_but_not_a_persons_move() {
    let mut tab = Tab::with("3x3k3:b2,a1,c3", json!({ "opponent": "hard", "starter": "right" }));
    let before = tab.saved();
    tab.send(Event::Restart);
    tab.run();
    assert_eq!((tab.plies(), tab.offer()), (1, Some(Loss::Board)));
    let mut undone = tab.twin();
    undone.send(Event::Undo);
    assert_eq!(undone.saved(), before);

    let free = tab.view().board.position.legal_moves().next().unwrap();
    tab.play(&free.to_string());
    assert_eq!((tab.offer(), tab.stored("tictactoe.cleared")), (None, None));
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.view().controls.can_undo), (1, false));
}

#[test]
fn a_refused_move_does_not_end_the_offer() {
    let mut tab = Tab::with("3x3k3:b2,a1,c3", json!({ "opponent": "easy", "starter": "right" }));
    tab.send(Event::Restart);
    tab.play("a1");
    assert_eq!((tab.plies(), tab.offer()), (0, Some(Loss::Board)));
}

#[test]
fn undoing_a_restart_after_a_win_counts_that_round_once() {
    let mut tab = Tab::playing("3x3k3:");
    tab.play(STARTER_WINS);
    tab.send(Event::Restart);
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.score(), tab.view().score.unwrap().round), (5, [1, 0, 0], 1));
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.score()), (4, [0, 0, 0]));
}

#[test]
fn a_name_typed_since_and_the_coach_are_not_undone() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "right_name": null }));
    tab.send(Event::Restart);
    tab.name(DialogKind::Rename(Seat::Left), "Marc");
    tab.name(DialogKind::AddPlayer, "Bo");
    tab.send(Event::SetCoach(true));
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.names()), (1, [given("Marc"), given("Bo")]));
    assert!(tab.view().controls.has_coach);
}

#[test]
fn taking_the_computers_seat_can_be_undone_with_the_name_that_waited_behind_it() {
    let mut tab = Tab::with("3x3k3:", json!({ "opponent": "easy" }));
    let before = tab.saved();
    tab.name(DialogKind::AddPlayer, "Bo");
    assert_eq!(tab.offer(), Some(Loss::Players));
    tab.send(Event::Undo);
    assert_eq!(tab.saved(), before);
}

#[test]
fn a_custom_board_is_worth_bringing_back_even_when_empty() {
    let mut tab = Tab::playing("7x6k4:");
    tab.send(Event::SetBoard(BoardChoice::Gomoku));
    tab.send(Event::Undo);
    assert_eq!(tab.view().board.rules(), Rules::new(7, 6, 4).unwrap());
}

#[test]
fn a_change_that_wipes_nothing_offers_nothing() {
    let mut tab = Tab::first_visit("");
    tab.send(Event::Form(FormEvent::Opponent(Some(Level::Hard))));
    tab.send(Event::Form(FormEvent::PlayAs(Mark::O)));
    tab.send(Event::Restart);
    assert_eq!((tab.offer(), tab.view().controls.can_undo), (None, false));

    tab.play("b2");
    tab.send(Event::SetOpponent(Some(Level::Easy)));
    assert_eq!((tab.plies(), tab.offer()), (1, None));
}

#[test]
fn the_offer_holds_after_a_reload_and_in_another_tab() {
    let mut tab = family();
    let (before, mut other) = (tab.saved(), tab.second_tab());
    tab.send(Event::ResetScore);
    tab.reload();
    other.send(Event::StorageChanged);
    assert_eq!((tab.offer(), other.offer()), (Some(Loss::Score), Some(Loss::Score)));
    other.send(Event::Undo);
    tab.send(Event::StorageChanged);
    assert_eq!((tab.saved(), tab.offer(), tab.score()), (before, None, [3, 1, 2]));
}

#[test]
fn the_offer_lapses_if_an_older_release_has_played_on() {
    let mut tab = family();
    tab.send(Event::Restart);
    let mut played_on = tab.saved();
    played_on.play("a1".parse().unwrap()).unwrap();
    tab.storage.write(Scope::Site, "tictactoe", Some(&played_on.to_json()));
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.view().controls.can_undo), (0, false));
}

#[test]
fn the_offer_holds_when_nothing_can_be_saved() {
    let mut tab = family();
    tab.storage.site.borrow_mut().is_full = true;
    tab.send(Event::ResetScore);
    tab.send(Event::StorageChanged);
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.score()), (2, [3, 1, 2]));
}

#[test]
fn restarting_a_shared_game_can_be_undone_even_after_a_reload() {
    for link in ["#4x4k4:b2,a1&first=o", "#3x3k3:a1,a2,b1,b2,c1"] {
        let mut tab = Tab::first_visit(link);
        tab.send(Event::Restart);
        assert_eq!((tab.plies(), tab.offer()), (0, Some(Loss::Board)));
        tab.reload();
        tab.send(Event::Undo);
        assert_eq!(tab.address, format!("{HOME}{link}"));
    }
}

#[test]
fn a_version_1_record_of_what_was_cleared_opens_whole() {
    let record = include_str!("fixtures/cleared-v1.json");
    let after: serde_json::Value = serde_json::from_str(record).unwrap();
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe", after["after"].as_str());
    storage.write(Scope::Site, "tictactoe.cleared", Some(record));
    let mut tab = Tab::open(storage, HOME);
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.score(), tab.names()), (2, [3, 1, 2], [given("Mark"), given("John")]));
}

#[test]
fn arrow_keys_past_the_weaker_levels_do_not_cost_the_level() {
    let mut tab = Tab::with("3x3k3:", json!({ "opponent": "hard", "left_wins": 3 }));
    let before = tab.saved();
    for level in [Some(Level::Normal), Some(Level::Easy), None] {
        tab.send(Event::SetOpponent(level));
    }
    tab.send(Event::Undo);
    assert_eq!(tab.saved(), before);
}

#[test]
fn a_level_chosen_on_purpose_stays_when_a_restart_is_undone() {
    let mut tab = Tab::with("3x3k3:b2,a1", json!({ "opponent": "hard" }));
    for event in [Event::SetOpponent(Some(Level::Easy)), Event::Restart, Event::Undo] {
        tab.send(event);
    }
    assert_eq!((tab.plies(), tab.saved().settings().computer), (2, Some(Level::Easy)));
}

#[test]
fn players_who_join_keep_their_names_when_the_board_comes_back() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "left_name": null, "right_name": null }));
    tab.fill_in(
        DialogKind::AddPlayer,
        [FormEvent::Name("Ada".into()), FormEvent::Mark(Mark::O), FormEvent::Submit],
    );
    tab.name(DialogKind::AddPlayer, "Bo");
    assert_eq!((tab.plies(), tab.view().board.first), (0, Mark::O));
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), tab.view().board.first, tab.names()), (1, Mark::X, [given("Ada"), given("Bo")]));
}

#[test]
fn the_first_point_undone_moves_and_misere_each_count_as_a_loss() {
    for (mut tab, change, loss) in [
        (Tab::playing("3x3k3:a1,a2,b1,b2,c1"), Event::ResetScore, Loss::Score),
        (Tab::with("3x3k3:b2", json!({ "cursor": 0 })), Event::Restart, Loss::Board),
        (Tab::playing("3x3k3-misere:"), Event::SetBoard(BoardChoice::Ultimate), Loss::Board),
    ] {
        tab.send(change);
        assert_eq!(tab.offer(), Some(loss));
    }
}

#[test]
fn no_remark_hides_an_offer_that_another_tab_made() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_wins": 2 }));
    tab.send(Event::Share);
    tab.run();
    tab.second_tab().send(Event::ResetScore);
    tab.send(Event::StorageChanged);
    assert_eq!(tab.offer(), Some(Loss::Score));
}

#[test]
fn a_restarted_shared_game_can_be_brought_back_after_leaving_it() {
    let mut tab = Tab::first_visit("#4x4k4:b2,a1,c3");
    tab.send(Event::Restart);
    tab.send(Event::BackToOwnGame);
    tab.visit("#4x4k4:");
    tab.send(Event::Undo);
    assert_eq!(tab.plies(), 3);
}
