//! Which language is loaded, and when it is remembered.

use tictactoe_controller::settings::SettingsEvent;
use tictactoe_controller::{BrowserEvent, Event, Job, JobResult, Notice, Problem, Scope, Storage};

use crate::support::{HOME, Tab, TabStorage};

const KEY: &str = "tictactoe.preferences";
const VERSION_2: &str = include_str!("../fixtures/preferences-v2.json");

fn loading(tab: &Tab) -> Option<Option<&str>> {
    tab.language_job().map(|(_, tag)| tag)
}

fn fail(tab: &mut Tab) {
    tab.end(tab.language_job().unwrap().0, JobResult::Failed);
}

fn opening_with(record: Option<&str>) -> Tab {
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, KEY, record);
    Tab::open_without_words(storage, HOME)
}

#[test]
fn the_page_waits_for_the_remembered_language_or_else_the_browsers() {
    for (record, tag) in [(None, None), (Some(VERSION_2), Some("es"))] {
        let mut tab = opening_with(record);
        assert_eq!((loading(&tab), tab.view().settings.has_words), (Some(tag), false));
        tab.run();
        assert_eq!((tab.view().settings.has_words, tab.stored(KEY).as_deref()), (true, record));
    }
}

#[test]
fn the_last_pick_is_stored_as_version_2_once_it_loads_and_tabs_follow_it() {
    let mut tab = Tab::playing("3x3k3:b2");
    let (mut other, save) = (tab.second_tab(), tab.stored("tictactoe"));
    tab.send(Event::Settings(SettingsEvent::SetLanguage("de".into())));
    tab.send(Event::Settings(SettingsEvent::SetLanguage("es".into())));
    assert_eq!((tab.waiting.len(), loading(&tab), tab.stored(KEY)), (1, Some(Some("es")), None));
    tab.run();
    tab.send(Event::Settings(SettingsEvent::SetSound(true)));
    assert_eq!((tab.stored(KEY).as_deref(), tab.stored("tictactoe")), (Some(VERSION_2.trim()), save));
    other.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!((loading(&tab), loading(&other)), (None, Some(Some("es"))));
}

#[test]
fn a_pick_that_fails_leaves_the_remembered_language() {
    let mut tab = opening_with(Some(VERSION_2));
    tab.run();
    tab.send(Event::Settings(SettingsEvent::SetLanguage("de".into())));
    fail(&mut tab);
    assert_eq!(tab.problem(), Some(Problem::Notice(Notice::NoLanguage)));
    assert_eq!((loading(&tab), tab.view().settings.picked_language), (None, None));
    assert_eq!(tab.stored(KEY).as_deref(), Some(VERSION_2));
}

#[test]
fn the_page_opens_without_a_language_that_fails_and_can_try_it_again() {
    let mut tab = opening_with(Some(VERSION_2));
    fail(&mut tab);
    assert_eq!((tab.view().settings.has_words, tab.problem().is_some(), loading(&tab)), (true, true, None));
    tab.send(Event::Settings(SettingsEvent::SetLanguage("es".into())));
    tab.run();
    assert_eq!(tab.problem(), None);
}

#[test]
fn the_page_does_not_wait_long_for_a_language_that_has_stalled() {
    let mut tab = opening_with(Some(VERSION_2));
    let (&pause, _) = tab.waiting.iter().find(|(_, job)| matches!(job, Job::Pause(_))).unwrap();
    tab.finish(pause);
    assert_eq!((tab.view().settings.has_words, tab.problem(), loading(&tab)), (true, None, Some(Some("es"))));
}

#[test]
fn a_choice_that_another_tab_makes_while_a_language_loads_is_loaded_next() {
    let mut tab = opening_with(None);
    tab.storage.write(Scope::Site, KEY, Some(VERSION_2));
    tab.finish(tab.language_job().unwrap().0);
    assert_eq!(loading(&tab), Some(Some("es")));
}
