//! The undo chain in storage: through a reload, in another tab, and with no room.

use serde_json::json;
use tictactoe_controller::play::PlayEvent;
use tictactoe_controller::{Action, BoardChoice, BrowserEvent, Discarded, Event, Scope, Storage};

use super::undo::family;
use crate::support::{HOME, Tab, TabStorage, given, with_newest_saves};

#[test]
fn the_offer_holds_after_a_reload_and_in_another_tab() {
    let mut tab = family();
    let (before, mut other) = (tab.saved(), tab.second_tab());
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.reload();
    other.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!((tab.offer(), other.offer()), (Some(Discarded::Score), Some(Discarded::Score)));
    other.send(Event::Action(Action::Undo));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!((tab.saved(), tab.offer(), tab.score()), (before, None, [3, 1, 2]));
}

#[test]
fn the_offer_holds_when_nothing_can_be_saved() {
    let mut tab = family();
    tab.storage.site.borrow_mut().is_full = true;
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.score()), (2, [3, 1, 2]));
}

#[test]
fn an_undo_whose_save_finds_no_room_leaves_the_stored_chain_whole() {
    let mut tab = family();
    let before = tab.saved();
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.storage.failures = vec![true];
    tab.send(Event::Action(Action::Undo));
    tab.reload();
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}

#[test]
fn the_offer_holds_while_a_newer_release_plays_in_another_tab() {
    let mut tab = family();
    tab.storage.write(Scope::Site, "tictactoe", Some(r#"{"version":99,"move":1}"#));
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.storage.write(Scope::Site, "tictactoe", Some(r#"{"version":99,"move":2}"#));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.score(), [3, 1, 2]);
}

#[test]
fn a_wipe_is_not_saved_unless_what_it_wiped_is() {
    let mut tab = family();
    let before = tab.saved();
    tab.storage.room = Some(tab.storage.used());
    tab.send(Event::Play(PlayEvent::ResetScore));
    assert!(tab.problem().is_some());
    tab.reload();
    assert_eq!(tab.saved(), before);
}

#[test]
fn no_remark_hides_an_offer_that_another_tab_made() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_wins": 2 }));
    tab.send(Event::Action(Action::Share));
    tab.run();
    tab.second_tab().send(Event::Play(PlayEvent::ResetScore));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(tab.offer(), Some(Discarded::Score));
}

#[test]
fn a_version_1_record_of_what_was_cleared_opens_whole() {
    let record = include_str!("../fixtures/cleared-v1.json");
    let after: serde_json::Value = serde_json::from_str(record).unwrap();
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe", after["after"].as_str());
    storage.write(Scope::Site, "tictactoe.cleared", Some(record));
    let mut tab = Tab::open(storage, HOME);
    // A tab on the release that wrote it deletes the record with its next move.
    tab.storage.write(Scope::Site, "tictactoe.cleared", None);
    tab.reload();
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.score(), tab.names()), (2, [3, 1, 2], [given("Mark"), given("John")]));
}

#[test]
fn a_version_2_chain_is_what_is_written_and_opens_whole() {
    let record = include_str!("../fixtures/cleared-v2.json").trim_end();
    let mut tab = family();
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.play("a1");
    tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Gomoku)));
    tab.play("h8");
    (0..2).for_each(|_| tab.send(Event::Action(Action::Undo)));
    assert_eq!(tab.stored("tictactoe.undo").unwrap(), with_newest_saves(record));

    let mut tab = Tab::playing("3x3k3:a1");
    tab.storage.write(Scope::Site, "tictactoe.undo", Some(record));
    (0..2).for_each(|_| tab.send(Event::Action(Action::Redo)));
    assert_eq!(tab.saved().game().to_string(), "15x15k5:h8");
    (0..4).for_each(|_| tab.send(Event::Action(Action::Undo)));
    assert_eq!(tab.saved(), family().saved());
}
