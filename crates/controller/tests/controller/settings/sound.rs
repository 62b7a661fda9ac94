//! What is heard, and the record of whether anything is.

use serde_json::json;
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_controller::{BrowserEvent, Ending, Event, PageEffect, Scope, Sound, Storage};
use tictactoe_game::{Mark, Seat};

use crate::support::Tab;

const KEY: &str = "tictactoe.preferences";
const VERSION_1: &str = include_str!("../fixtures/preferences-v1.json");
const SOUND_ON: &str = r#"{"version":2,"sound":true}"#;

fn heard(tab: &Tab) -> Option<Sound> {
    tab.effects
        .iter()
        .find_map(|effect| if let PageEffect::Play(sound) = effect { Some(*sound) } else { None })
}

fn finding(record: &str) -> Tab {
    let mut tab = Tab::playing("3x3k3:");
    tab.storage.write(Scope::Site, KEY, Some(record));
    tab.reload();
    tab
}

#[test]
fn moves_are_heard_once_sound_is_on() {
    let mut tab = Tab::playing("3x3k3:");
    tab.play("a1");
    assert_eq!(heard(&tab), None);
    tab.send(Event::Settings(SettingsEvent::SetSound(true)));
    let sounds = ["a2", "a2", "b1", "b2", "c1", "c3"].map(|cell| {
        tab.play(cell);
        heard(&tab)
    });
    let (x, o) = (Some(Sound::Mark(Mark::X)), Some(Sound::Mark(Mark::O)));
    assert_eq!(sounds, [o, None, x, o, Some(Sound::End(Ending::Win(Seat::Left))), None]);
}

#[test]
fn the_computers_move_is_heard_and_another_tabs_is_not() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "opponent": "easy" }));
    tab.send(Event::Settings(SettingsEvent::SetSound(true)));
    let mut other = tab.second_tab();
    tab.run();
    other.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!((heard(&tab), heard(&other), other.plies()), (Some(Sound::Mark(Mark::O)), None, 2));
}

#[test]
fn version_1_is_written_and_read_and_tabs_follow_it() {
    let mut tab = Tab::playing("3x3k3:");
    let mut other = tab.second_tab();
    tab.send(Event::Settings(SettingsEvent::SetSound(true)));
    other.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(tab.stored(KEY).as_deref(), Some(SOUND_ON));
    assert_eq!([other, finding(VERSION_1)].map(|tab| tab.view().settings.has_sound), [true; 2]);
}

#[test]
fn a_damaged_record_is_replaced_and_a_newer_one_is_left_alone() {
    let newer = r#"{"version":3,"sound":false,"volume":3}"#;
    for (record, after) in [("{", SOUND_ON), (newer, newer)] {
        let mut tab = finding(record);
        assert!(!tab.view().settings.has_sound);
        tab.send(Event::Settings(SettingsEvent::SetSound(true)));
        tab.play("b2");
        assert_eq!((heard(&tab), tab.stored(KEY).as_deref()), (Some(Sound::Mark(Mark::X)), Some(after)));
    }
}
