//! The save, when storage is not as it should be.

use serde_json::json;
use tictactoe_controller::{
    Action, BrowserEvent, Event, Notice, PageEffect, Problem, RecordName, Scope, Storage, StorageTrouble,
};
use tictactoe_game::Series;

use crate::support::{HOME, STARTER_WINS, Tab, TabStorage, given, save};

const fn trouble(trouble: StorageTrouble) -> Option<Problem> {
    Some(Problem::Notice(Notice::Storage(trouble)))
}

#[test]
fn a_damaged_save_is_put_aside_and_saving_resumes() {
    let mut tab = Tab::finding("{");
    tab.play("b2");
    assert_eq!(
        (tab.problem(), tab.stored("tictactoe.damaged")),
        (trouble(StorageTrouble::SetAside(RecordName::Save)), Some("{".into()))
    );
    assert_eq!(tab.saved().game().to_string(), "3x3k3:b2");
}

#[test]
fn a_save_that_is_cut_off_keeps_its_names_and_score() {
    let whole = save("3x3k3:b2", json!({ "left_wins": 9 }));
    let whole = Series::from_json(&whole).unwrap().to_json();
    let tab = Tab::finding(&whole[..whole.len() - 15]);
    assert_eq!((tab.score(), tab.names()), ([9, 0, 0], [given("Mark"), given("John")]));
    assert_eq!(tab.problem(), trouble(StorageTrouble::SetAside(RecordName::Save)));
}

#[test]
fn a_damaged_save_with_no_room_for_a_copy_is_left_alone() {
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe", Some("{"));
    storage.site.borrow_mut().is_full = true;
    let mut tab = Tab::open(storage, HOME);
    tab.play("b2");
    assert_eq!(
        (tab.problem(), tab.stored("tictactoe")),
        (trouble(StorageTrouble::NoRoomToSetAside(RecordName::Save)), Some("{".into()))
    );

    tab.storage.site.borrow_mut().is_full = false;
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(
        (tab.stored("tictactoe.damaged").as_deref(), tab.saved().game().moves().len()),
        (Some("{"), 1)
    );
}

#[test]
fn a_newer_save_is_left_alone_for_as_long_as_it_is_there() {
    let mut tab = Tab::finding(r#"{"version":99}"#);
    tab.play("b2");
    tab.send(Event::Action(Action::Restart));
    assert_eq!(
        (tab.problem(), tab.storage.site.borrow().texts.len()),
        (trouble(StorageTrouble::Newer(RecordName::Save)), 1)
    );
    assert_eq!(tab.stored("tictactoe").unwrap(), r#"{"version":99}"#);

    tab.storage.write(Scope::Site, "tictactoe", Some(&save("4x4k4:a1", json!({}))));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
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
    other.send(Event::Action(Action::Restart));
    assert_eq!(other.score(), [1, 0, 0]);
}

#[test]
fn a_game_that_could_not_be_saved_is_saved_at_the_first_chance() {
    let mut full = Tab::playing("3x3k3:");
    full.storage.site.borrow_mut().is_full = true;
    full.play(STARTER_WINS);
    full.storage.site.borrow_mut().is_full = false;

    let mut damaged = Tab::playing("3x3k3:a1,a2,b1,b2,c1");
    damaged.storage.write(Scope::Site, "tictactoe", Some(&damaged.saved().to_json()[..70]));

    let mut newer = Tab::finding(r#"{"version":99}"#);
    newer.play(STARTER_WINS);
    newer.storage.write(Scope::Site, "tictactoe", None);

    for mut tab in [full, damaged, newer] {
        tab.send(Event::Browser(BrowserEvent::StorageChanged));
        tab.reload();
        assert_eq!(tab.score(), [1, 0, 0]);
    }
}

#[test]
fn the_browser_is_asked_once_to_keep_the_storage_when_there_is_something_to_lose() {
    let asks = |tab: &Tab| tab.effects.contains(&PageEffect::PersistStorage);
    let mut tab = Tab::first_visit("");
    let mut asked = vec![asks(&tab)];
    for cell in STARTER_WINS.split(' ').chain(["c3"]) {
        tab.play(cell);
        asked.push(asks(&tab));
    }
    assert_eq!(asked, [false, false, false, false, false, true, false]);
    assert!(asks(&Tab::playing("3x3k3:")), "names are worth keeping too");
}

#[test]
fn damaged_saves_are_kept_side_by_side_and_none_replaces_another() {
    let mut tab = Tab::playing("3x3k3:");
    for (damaged, kept) in
        [("a", "a"), ("b", "ab"), ("a", "ab"), ("c", "abc"), ("d", "abcd"), ("e", "abcde"), ("f", "abcdef")]
    {
        tab.storage.write(Scope::Site, "tictactoe", Some(damaged));
        tab.reload();
        assert_eq!(tab.problem(), trouble(StorageTrouble::SetAside(RecordName::Save)));
        let texts = tab.storage.site.borrow().texts.clone();
        let copies = texts.into_iter().filter(|((_, key), _)| key.contains("damaged"));
        assert_eq!(String::from_iter(copies.map(|(_, text)| text)), kept);
    }
}
