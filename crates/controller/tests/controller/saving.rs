//! The save, when storage is not as it should be.

use serde_json::json;
use tictactoe_controller::{Event, Notice, Problem, Scope, Storage, StorageTrouble};

use crate::support::{HOME, STARTER_WINS, Tab, TabStorage, save};

const fn trouble(trouble: StorageTrouble) -> Option<Problem> {
    Some(Problem::Notice(Notice::Storage(trouble)))
}

#[test]
fn a_damaged_save_is_put_aside_and_saving_resumes() {
    let mut tab = Tab::finding("{");
    tab.play("b2");
    assert_eq!(
        (tab.problem(), tab.stored("tictactoe.damaged")),
        (trouble(StorageTrouble::SetAside), Some("{".into()))
    );
    assert_eq!(tab.saved().game().to_string(), "3x3k3:b2");
}

#[test]
fn a_damaged_save_with_no_room_for_a_copy_is_left_alone() {
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe", Some("{"));
    storage.site.borrow_mut().is_full = true;
    let mut tab = Tab::open(storage, HOME);
    tab.storage.site.borrow_mut().is_full = false;
    tab.play("b2");
    assert_eq!(
        (tab.problem(), tab.stored("tictactoe")),
        (trouble(StorageTrouble::NoRoomToSetAside), Some("{".into()))
    );
}

#[test]
fn a_newer_save_is_left_alone_for_as_long_as_it_is_there() {
    let mut tab = Tab::finding(r#"{"version":2}"#);
    tab.play("b2");
    tab.send(Event::Restart);
    assert_eq!((tab.problem(), tab.storage.site.borrow().texts.len()), (trouble(StorageTrouble::Newer), 1));
    assert_eq!(tab.stored("tictactoe").unwrap(), r#"{"version":2}"#);

    tab.storage.write(Scope::Site, "tictactoe", Some(&save("4x4k4:a1", json!({}))));
    tab.send(Event::StorageChanged);
    assert_eq!((tab.problem(), tab.plies()), (None, 1));
}

#[test]
fn full_storage_is_reported_once_and_only_while_it_is_full() {
    let mut tab = Tab::playing("3x3k3:");
    tab.storage.site.borrow_mut().is_full = true;
    tab.play("a1");
    assert_eq!(tab.problem(), trouble(StorageTrouble::CannotSave));

    let mut dismissed = tab.twin();
    dismissed.send(Event::Dismiss);
    dismissed.play("a2");
    assert_eq!(dismissed.problem(), None);

    tab.storage.site.borrow_mut().is_full = false;
    tab.play("a2");
    assert_eq!((tab.problem(), tab.saved().game().moves().len()), (None, 2));
}

#[test]
fn a_tab_that_has_not_heard_of_a_point_does_not_lose_it() {
    let mut tab = Tab::playing("3x3k3:");
    let mut other = tab.second_tab();
    tab.play(STARTER_WINS);
    other.send(Event::Restart);
    assert_eq!(other.score(), [1, 0, 0]);
}

#[test]
fn records_that_cannot_be_read_are_passed_over() {
    for record in ["{", r#"{"version":2}"#] {
        let mut storage = Tab::playing("3x3k3:b2").storage;
        storage.write(Scope::Site, "tictactoe.cleared", Some(record));
        storage.write(Scope::Tab, "tictactoe.practice", Some(record));
        let tab = Tab::open(storage, HOME);
        assert_eq!((tab.plies(), tab.offer(), tab.view().visit), (1, None, None));
    }
}
