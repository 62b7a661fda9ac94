use tictactoe_controller::puzzles::{PuzzleEvent, PuzzleState, Solved};
use tictactoe_controller::{Action, Event, Notice, Problem, RecordName, Scope, Storage, StorageTrouble};

use super::{MONDAY, WEDNESDAY, clock, day};
use crate::support::{HOME, Tab, TabStorage};

const KEY: &str = "tictactoe.daily";
const VERSION_1: &str = include_str!("../fixtures/daily-v1.json");
const VERSION_2: &str = include_str!("../fixtures/daily-v2.json");

fn finding(text: &str) -> Tab {
    let mut storage = TabStorage { clock: clock("2026-12-09", "12:00", 1), ..TabStorage::default() };
    storage.write(Scope::Site, KEY, Some(text));
    let mut tab = Tab::open(storage, &format!("{HOME}#daily=2026-12-09"));
    tab.run();
    tab
}

fn trouble(trouble: StorageTrouble) -> Option<Problem> {
    Some(Problem::Notice(Notice::Storage(trouble)))
}

#[test]
fn version_1_opens_whole() {
    let tab = finding(VERSION_1);
    assert_eq!((tab.task().0, tab.cost(), tab.streak(), tab.problem()), (2, [1, 3], 2, None));
    assert!(tab.view().board.guidance.advised_area.is_some());
    assert_eq!(tab.daily().calendar.days[0].solved, Some(Solved::Late));
    assert_eq!(tab.stored(KEY).as_deref(), Some(VERSION_1));
}

#[test]
fn version_2_is_what_is_written_and_opens_whole() {
    let mut tab = Tab::on(MONDAY);
    tab.solve();
    tab.set_clock("2026-12-08", "12:00", 1);
    for date in ["2026-12-01", "2026-12-08"] {
        tab.choose(PuzzleEvent::OpenDay(day(date)));
        tab.solve();
    }
    tab.set_clock("2026-12-09", "12:00", 1);
    tab.choose(PuzzleEvent::Today);
    tab.play("a1");
    tab.run();
    tab.advance();
    tab.send(Event::Action(Action::Hint));
    tab.run();
    tab.choose(PuzzleEvent::OpenDay(day("2026-12-03")));
    tab.give_up();
    assert_eq!(tab.stored(KEY).as_deref(), Some(VERSION_2.trim_end()));

    let mut opened = finding(VERSION_2);
    assert_eq!((opened.task().0, opened.cost(), opened.streak()), (2, [1, 3], 2));
    opened.choose(PuzzleEvent::OpenDay(day("2026-12-03")));
    assert_eq!(opened.puzzle().state, PuzzleState::GivenUp);
}

#[test]
fn a_reload_keeps_the_moves_the_counts_and_the_hint() {
    let mut tab = Tab::on(WEDNESDAY);
    tab.play("e5");
    tab.run();
    tab.advance();
    tab.send(Event::Action(Action::Hint));
    tab.run();
    let before = tab.view();
    tab.reopen();
    assert_eq!((tab.view(), tab.cost()), (before, [1, 3]));
}

#[test]
fn two_tabs_share_an_attempt_and_lose_none_of_each_others_days() {
    let mut tab = Tab::on(MONDAY);
    let mut other = tab.second_tab();
    other.storage.clock = tab.storage.clock;
    other.choose(PuzzleEvent::OpenDay(day(WEDNESDAY)));
    other.solve();
    other.choose(PuzzleEvent::Today);
    tab.play("b1");
    other.solve();
    tab.run();
    assert_eq!((tab.is_solved(), tab.cost()), (true, other.cost()));
    assert_eq!(tab.daily().calendar.days[1].solved, Some(Solved::Late));
}

#[test]
fn a_damaged_record_is_put_aside_and_a_newer_one_left_alone() {
    let damaged = finding(&VERSION_1[..40]);
    assert_eq!(damaged.problem(), trouble(StorageTrouble::SetAside(RecordName::Daily)));
    assert_eq!(damaged.stored("tictactoe.daily.damaged").as_deref(), Some(&VERSION_1[..40]));

    let text = r#"{"version":3}"#;
    let mut newer = finding(text);
    newer.solve();
    assert_eq!(
        (newer.problem(), newer.stored(KEY).as_deref()),
        (trouble(StorageTrouble::Newer(RecordName::Daily)), Some(text))
    );
}

#[test]
fn a_journal_that_is_cut_off_keeps_its_streak_and_a_second_one_does_not_replace_the_firsts_copy() {
    let [first, second] = [30, 31].map(|cut| &VERSION_1[..VERSION_1.len() - cut]);
    let mut tab = finding(first);
    tab.storage.write(Scope::Site, KEY, Some(second));
    tab.reopen();
    let copies = ["tictactoe.daily.damaged", "tictactoe.daily.damaged.2"].map(|key| tab.stored(key).unwrap());
    assert_eq!((tab.streak(), copies), (2, [first.to_owned(), second.to_owned()]));
}

#[test]
fn full_storage_is_reported_once_and_the_puzzle_goes_on() {
    let mut tab = Tab::on(WEDNESDAY);
    tab.storage.site.borrow_mut().is_full = true;
    tab.advance();
    assert_eq!(tab.problem(), trouble(StorageTrouble::CannotSave));
    tab.send(Event::Dismiss);
    tab.advance();
    assert_eq!(tab.problem(), None);
    tab.solve();

    tab.storage.site.borrow_mut().is_full = false;
    tab.second_tab().choose(PuzzleEvent::OpenDay(day(MONDAY)));
    tab.send(Event::BackToOwnGame);
    tab.reload();
    tab.choose(PuzzleEvent::Today);
    assert_eq!(tab.streak(), 1);
}
