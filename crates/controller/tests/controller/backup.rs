//! "Save a backup" and "Restore a backup".

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tictactoe_controller::backup::{BackupEvent, BackupFault, BackupOutcome, MAX_BACKUP_BYTES};
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_controller::{Action, DialogEvent, Event, RecordName, Scope, Storage};

use crate::support::{LOST_AT_MOVE_2, STARTER_WINS, TIE, Tab, given, save};

const FILE: &str = include_str!("fixtures/backup-v1.json");
const HISTORY: &str = "tictactoe.history";

fn restored(added: &[(RecordName, usize)], kept: &[RecordName]) -> BackupOutcome<RecordName> {
    BackupOutcome::Restored { added: added.into(), left_out: Vec::new(), kept: kept.into() }
}

fn records(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["records"].take()
}

/// The fixture with one record changed, and sealed as the manual says.
fn with_record(key: &str, text: &str) -> String {
    let mut records = records(FILE);
    records[key] = text.into();
    let sorted = std::collections::BTreeMap::from_iter(records.as_object().unwrap());
    let lines: String =
        sorted.iter().map(|(key, text)| format!("{key}\n{}\n", text.as_str().unwrap())).collect();
    let sha256: String = Sha256::digest(lines).iter().map(|byte| format!("{byte:02x}")).collect();
    json!({ "format": "tictactoe-backup", "version": 1, "sha256": sha256, "records": records }).to_string()
}

fn history(times: std::ops::Range<u32>) -> String {
    let round = |ended: u32| json!({ "save": save(LOST_AT_MOVE_2, json!({})), "ended": ended });
    json!({ "version": 2, "games": Vec::from_iter(times.rev().map(round)) }).to_string()
}

fn after_a_round() -> Tab {
    let mut tab = Tab::playing("3x3k3:");
    tab.play(TIE);
    tab
}

#[test]
fn a_new_device_gets_everything_and_is_told_what_and_a_second_time_changes_nothing() {
    use RecordName::{Daily, History, LiveGames, Preferences, Profile, Save};
    let mut tab = Tab::first_visit("");
    let added = [(LiveGames, 1), (History, 6), (Daily, 4), (Save, 1), (Profile, 1), (Preferences, 1)];
    assert_eq!(tab.restore(FILE), restored(&added, &[]));
    let stored = tab.storage.site.borrow().clone();
    assert_eq!((tab.restore(FILE), &*tab.storage.site.clone().borrow()), (restored(&[], &[]), &stored));

    tab.reload();
    assert_eq!((tab.names(), tab.score(), tab.plies()), ([given("Zoë"), given("Ada")], [3, 1, 2], 2));
    assert_eq!(
        (tab.view().settings.has_sound, tab.view().live.waiting, tab.view().live.notifies),
        (true, 1, false)
    );
    let days = |record: &str| serde_json::from_str::<Value>(record).unwrap()["days"].take();
    let backed_up = days(records(FILE)["tictactoe.daily"].as_str().unwrap());
    assert_eq!(days(&tab.stored("tictactoe.daily").unwrap()), backed_up);
}

/// A feature that stores something and is not in `Features::portable` fails here, once it has a line in the fixtures
/// of `storage_faults`.
#[test]
fn a_backup_holds_every_record_of_the_site_but_the_undo_chain() {
    let mut tab = Tab::first_visit("");
    let site = crate::app::storage_faults::records().into_iter().filter(|record| record.scope == Scope::Site);
    let expected = Vec::from_iter(site.filter(|record| record.name != RecordName::UndoChain));
    expected.iter().for_each(|record| _ = tab.storage.write(Scope::Site, record.key, Some(&record.text)));
    tab.reload();
    let file = tab.backup();
    assert!(expected.iter().all(|record| records(&file)[record.key].is_string()), "{file}");

    let mut other = Tab::first_visit("");
    assert!(
        matches!(other.restore(&file), BackupOutcome::Restored { added, .. } if added.len() == expected.len())
    );
    assert_eq!(other.recent(), tab.recent());
}

#[test]
fn what_is_on_the_device_stays_and_its_own_game_is_replaced_only_on_request() {
    let mut tab = after_a_round();
    for event in [SettingsEvent::SetSound(true), SettingsEvent::SetSound(false)] {
        tab.send(Event::Settings(event));
    }
    let own = tab.saved();
    assert!(matches!(tab.restore(FILE), BackupOutcome::Restored { kept, .. } if kept == [RecordName::Save]));
    assert_eq!(
        (tab.saved(), tab.view().settings.has_sound, tab.twin().recent().total),
        (own.clone(), false, 7)
    );

    tab.visit("#4x4k4:a1");
    tab.restore(FILE);
    tab.send(Event::Dialog(DialogEvent::Backup(BackupEvent::Replace)));
    assert_eq!((tab.score(), tab.view().dialog), ([3, 1, 2], None));
    tab.reload();
    assert_eq!((tab.score(), tab.twin().recent().total), ([3, 1, 2], 7));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.saved(), tab.recent().total), (own, 7));
}

#[test]
fn a_finished_round_on_the_board_is_not_kept_twice() {
    let mut old = Tab::playing("3x3k3:");
    old.play(STARTER_WINS);
    let mut new = Tab::first_visit("");
    new.restore(&old.backup());
    assert_eq!((new.score(), new.recent().total), ([1, 0, 0], 1));
}

#[test]
fn each_day_keeps_the_attempt_that_got_further() {
    let day = |date: &str, solved: Option<&str>, misses: u32| json!({ "date": date, "moves": [], "misses": misses, "hints": 0, "clue": null, "solved": solved, "zone": 0, "begun": true });
    let own = [
        day("2026-12-01", Some("in_time"), 9),
        day("2026-12-07", Some("late"), 9),
        day("2026-12-09", None, 9),
    ];
    let mut tab = Tab::first_visit("");
    tab.storage.write(
        Scope::Site,
        "tictactoe.daily",
        Some(&json!({ "version": 1, "days": own }).to_string()),
    );
    tab.restore(FILE);
    let days = serde_json::from_str::<Value>(&tab.stored("tictactoe.daily").unwrap()).unwrap()["days"].take();
    assert_eq!(Vec::from_iter(days.as_array().unwrap().iter().map(|day| &day["misses"])), [9, 0, 0, 9]);
}

#[test]
fn a_long_history_fills_the_room_that_there_is_and_pushes_out_nothing() {
    let mut tab = Tab::first_visit("");
    tab.storage.write(Scope::Site, HISTORY, Some(&history(0..990)));
    let file = with_record(HISTORY, &history(5000..5100));
    assert!(
        matches!(tab.restore(&file), BackupOutcome::Restored { added, .. } if added.contains(&(RecordName::History, 10)))
    );
    let left_out = vec![(RecordName::History, 90)];
    assert_eq!(tab.restore(&file), BackupOutcome::Restored { added: vec![], left_out, kept: vec![] });
    let stored = tab.stored(HISTORY).unwrap();
    assert!(["5099", "5090", "0"].iter().all(|ended| stored.contains(&format!("\"ended\":{ended}}}"))));
}

#[test]
fn a_file_that_an_editor_has_laid_out_afresh_still_restores() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(FILE).unwrap()).unwrap();
    assert_eq!(
        Tab::first_visit("").restore(&pretty.replace('\n', "\r\n")),
        Tab::first_visit("").restore(FILE)
    );
}

#[test]
fn a_bad_file_changes_nothing_and_is_told_why() {
    let newer_round =
        json!({ "version": 2, "games": [{ "save": r#"{"version":99}"#, "ended": 5 }] }).to_string();
    for (file, fault) in [
        (String::new(), BackupFault::Foreign),
        ("3x3k3:b2".into(), BackupFault::Foreign),
        (save("3x3k3:", json!({})), BackupFault::Foreign),
        (FILE.replace("tictactoe-backup", "chess-backup"), BackupFault::Foreign),
        ("[".repeat(100_000), BackupFault::Foreign),
        (FILE[..FILE.len() / 2].into(), BackupFault::Damaged),
        (FILE.replace("0a0b0c", "0a0b0d"), BackupFault::Damaged),
        (with_record("tictactoe.preferences", "{"), BackupFault::Damaged),
        (with_record("tictactoe", &save("3x3k3:b2", json!({ "cursor": 7 }))), BackupFault::Damaged),
        (FILE.replacen(r#""version":1"#, r#""version":2"#, 1), BackupFault::Newer),
        (with_record("tictactoe.daily", r#"{"version":99}"#), BackupFault::Newer),
        (with_record(HISTORY, &newer_round), BackupFault::Newer),
        (with_record("tictactoe.trophies", "{}"), BackupFault::Newer),
        (format!("{FILE}{}", " ".repeat(MAX_BACKUP_BYTES)), BackupFault::TooBig),
    ] {
        let mut tab = after_a_round();
        let (stored, own) = (tab.storage.site.borrow().clone(), tab.backup());
        assert_eq!(tab.restore(&file), BackupOutcome::Refused(fault), "{file:.80}");
        assert_eq!((&*tab.storage.site.borrow(), tab.backup(), tab.waiting.len()), (&stored, own, 0));
    }
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing_and_costs_no_recent_game() {
    let mut has_fitted = false;
    for spare in (0..4000).step_by(100) {
        let mut tab = after_a_round();
        tab.storage.write(Scope::Site, HISTORY, Some(&history(0..20)));
        tab.storage.room = Some(tab.storage.used() + spare);
        let stored = tab.storage.site.borrow().clone();
        has_fitted = tab.restore(FILE) != BackupOutcome::Refused(BackupFault::NoRoom);
        assert_eq!((tab.problem(), tab.twin().recent().total), (None, if has_fitted { 26 } else { 20 }));
        assert_eq!(*tab.storage.site.borrow() == stored, !has_fitted);
    }
    assert!(has_fitted);
}
