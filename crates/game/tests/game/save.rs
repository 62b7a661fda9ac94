use proptest::prelude::*;
use tictactoe_game::{Level, Mark, SaveError, Seat, Series};

use crate::support::{cell, seeded};

// What each version wrote. These never change, and every later release must open them.
const VERSION_1: &str = include_str!("fixtures/save-v1.json");
const VERSION_2: &str = include_str!("fixtures/save-v2.json");
const VERSION_3: &str = include_str!("fixtures/save-v3.json");
const VERSION_4: &str = include_str!("fixtures/save-v4.json");
const VERSION_5: &str = include_str!("fixtures/save-v5.json");
const VERSION_6: &str = include_str!("fixtures/save-v6.json");
const VERSION_7: &str = include_str!("fixtures/save-v7.json");
const VERSION_8: &str = include_str!("fixtures/save-v8.json");

/// The same text, with the newest version's number.
fn upgraded(saved: &str) -> String {
    format!(r#"{{"version":8,{}"#, saved.trim_end().split_once(',').unwrap().1)
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut series = Series::from_json(VERSION_1).unwrap();
    let (mut settings, score) = (series.settings(), series.score());
    assert_eq!((series.name(Seat::Left), settings.left_mark), ("Zoë", Mark::O));
    assert_eq!(
        (settings.computer, settings.starter, settings.coach),
        (Some(Level::Hard), Some(Seat::Right), true)
    );
    assert_eq!((score.wins(Seat::Left), score.ties(), score.wins(Seat::Right), series.round()), (2, 1, 5, 9));
    assert_eq!(series.game().to_string(), "4x4k4-misere:b2,a1,c3");

    series.redo();
    assert_eq!(series.game().to_string(), "4x4k4-misere:b2,a1,c3,d4,a4");
    settings.computer = None;
    series.configure(settings);
    assert_eq!(series.name(Seat::Right), "無名");
}

#[test]
fn every_fixture_is_written_back_in_the_newest_version_with_nothing_else_changed() {
    for saved in [VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5, VERSION_6] {
        assert_eq!(Series::from_json(saved).unwrap().to_json(), upgraded(saved));
    }
}

#[test]
fn a_version_2_save_opens_whole() {
    let mut series = Series::from_json(VERSION_2).unwrap();
    let mut settings = series.settings();
    assert_eq!((settings.computer, series.round()), (Some(Level::Seven), 5));

    for &level in Level::ALL {
        settings.computer = Some(level);
        series.configure(settings);
        series.restart();
        assert_eq!(Series::from_json(&series.to_json()).as_ref(), Ok(&series));
    }
}

#[test]
fn a_version_3_save_opens_whole() {
    let series = Series::from_json(VERSION_3).unwrap();
    assert_eq!((series.resigned(), series.score().wins(Seat::Left)), (Some(Seat::Right), 2));
    assert_eq!(Series::from_json(&VERSION_3.replace(":3,", ":2,")), Err(SaveError::Damaged));
}

#[test]
fn a_version_4_save_opens_whole() {
    let series = Series::from_json(VERSION_4).unwrap();
    assert_eq!((series.game().position().vanished(), series.can_redo()), (Some(cell("a1")), true));
    assert_eq!((series.settings().computer, series.round()), (Some(Level::Seven), 3));
    assert_eq!(Series::from_json(&VERSION_4.replace(":4,", ":3,")), Err(SaveError::Damaged));
}

#[test]
fn a_version_5_save_opens_whole() {
    let mut series = Series::from_json(VERSION_5).unwrap();
    assert_eq!((series.settings().computer, series.counted_level()), (Some(Level::Hard), Some(Level::Seven)));
    for (good, bad) in [(":5,", ":4,"), ("[7,1]", "[7]"), ("[7,1]", "[7,1,1]"), ("[7,1]", "[7,11]")] {
        assert_eq!(Series::from_json(&VERSION_5.replace(good, bad)), Err(SaveError::Damaged), "{bad}");
    }

    series.redo();
    assert_eq!(series.counted_level(), Some(Level::One));
}

#[test]
fn a_version_6_save_opens_whole() {
    let mut series = Series::from_json(VERSION_6).unwrap();
    assert_eq!(
        (series.settings().even_opening, series.opening_plies(), series.plies_played()),
        (Some(700), 4, 2)
    );
    series.undo();
    assert_eq!(
        (series.game().to_string().as_str(), series.can_undo()),
        ("15x15k5-renju:e5,h8,k11,h9", false)
    );

    assert_eq!(Series::from_json(&VERSION_6.replace(":4}", ":7}")), Err(SaveError::Damaged));
    for board in ["15x15k5-renju", "15x15k5-exact", "16x4k4-misere"] {
        let save = VERSION_1.replace("4x4k4-misere", board);
        assert_eq!(Series::from_json(&save), Err(SaveError::Damaged));
        assert!(Series::from_json(&upgraded(&save)).is_ok());
    }
}

#[test]
fn a_series_keeps_its_book_of_openings_until_they_are_switched_off() {
    let next_opening = |mut series: Series| {
        series.restart();
        series.game().to_string()
    };
    let [first, second] = [VERSION_6, VERSION_7].map(|save| Series::from_json(save).unwrap());
    assert_eq!((first.to_json(), second.to_json()), (upgraded(VERSION_6), upgraded(VERSION_7)));
    assert_eq!(next_opening(first.clone()), "15x15k5-renju:h5,e5,e9,f5");
    assert_ne!(next_opening(first.clone()), next_opening(second.clone()));

    let (mut switched, mut settings) = (first.clone(), first.settings());
    settings.even_opening = Some(702);
    switched.configure(settings);
    assert!(!switched.to_json().contains("opening_book"));
    settings.even_opening = None;
    switched.configure(settings);
    switched.configure(first.settings());
    assert_eq!(next_opening(switched), next_opening(second));
    for (old, new) in [(":2}", ":3}"), (":7,", ":6,")] {
        assert_eq!(Series::from_json(&VERSION_7.replace(old, new)), Err(SaveError::Damaged));
    }
}

#[test]
fn version_8_opens_whole_with_its_setup() {
    let mut series = Series::from_json(VERSION_8).unwrap();
    assert_eq!(
        (series.to_json(), series.link().to_string()),
        (upgraded(VERSION_8), "ultimate/e5,a9/d4/o/5:f6".into())
    );
    series.redo();
    assert_eq!(series.game().to_string(), "ultimate/e5,a9/d4/o/5:f6,g7");
}

#[test]
fn names_that_would_now_be_refused_open_as_they_were_saved() {
    for (left, right) in [("Ann Lee", "Ann  Lee"), ("\u{2063}", "\u{2800}"), ("Zoe\u{308}", "Zoë")] {
        let save = VERSION_1.replace("Zoë", left).replace("無名", right).replace("hard", "human");
        let series = Series::from_json(&save).unwrap();
        assert_eq!((series.name(Seat::Left), series.name(Seat::Right)), (left, right));
        assert_eq!(series.to_json(), upgraded(&save));
    }
}

#[test]
fn a_newer_save_is_known_whatever_its_shape_or_size() {
    let newer = format!(r#"{{"game":[{{"a":1.5}}],"notes":"{}","version":99}}"#, "x".repeat(100_000));
    assert_eq!(Series::from_json(&newer), Err(SaveError::Newer));
}

#[test]
fn a_save_that_breaks_any_rule_is_damaged() {
    let nested = "[".repeat(100_000);
    for text in ["", "{", "null", "[]", r#"{"version":1}"#, &nested] {
        assert_eq!(Series::from_json(text), Err(SaveError::Damaged));
    }
    for (good, bad) in [
        (r#""version":1"#, r#""version":0"#),
        (r#""cursor":3"#, r#""cursor":6"#),
        (r#""ties":1"#, r#""ties":-1"#),
        ("d4", "b2"),
        ("無名", "ZOË"),
        ("無名", ""),
        ("hard", "harder"),
        ("hard", "7"),
    ] {
        assert_eq!(Series::from_json(&VERSION_1.replace(good, bad)), Err(SaveError::Damaged), "{bad}");
    }
}

#[test]
fn a_damaged_save_gives_up_only_the_fields_that_are_not_whole() {
    let salvaged = |text: &str| Series::salvage(text).unwrap().to_json();
    let whole = VERSION_1.trim_end();
    assert_eq!(salvaged(whole.trim_end_matches('}')), upgraded(whole));
    assert_eq!(salvaged(&whole.replace("\"Zoë\"", "Zo")), upgraded(&whole.replace("\"Zoë\"", "null")));
    let without_game = whole.replace("4x4k4-misere:b2,a1,c3,d4,a4\",\"cursor\":3", "3x3k3:\",\"cursor\":0");
    assert_eq!(
        [salvaged(&whole.replace("d4", "b2")), salvaged(&whole[..whole.len() - 20])],
        [upgraded(&without_game).as_str(); 2]
    );
    assert_eq!(Series::salvage("{"), None);
}

#[test]
fn the_largest_score_does_not_overflow() {
    let full = VERSION_1.replace(r#""ties":1"#, r#""ties":4294967295"#);
    let tied = full.replace("4x4k4-misere:b2,a1,c3,d4,a4", "3x3:1 5 9 2 8 7 3 6 4").replace(":3}", ":9}");
    let mut series = Series::from_json(&tied).unwrap();
    series.restart();
    assert_eq!(series.score().ties(), u32::MAX);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_mangled_save_is_refused_or_whole(
        at: prop::sample::Index,
        cut in 0..6usize,
        junk in r#"[0-9a-e"\\,:{}\[\].-]{0,24}|.{0,3}"#,
    ) {
        let mut chars: Vec<char> = VERSION_1.chars().collect();
        let start = at.index(chars.len());
        chars.splice(start..chars.len().min(start + cut), junk.chars());
        let text = String::from_iter(chars);
        if let Some(series) = Series::from_json(&text).ok().or_else(|| Series::salvage(&text)) {
            prop_assert_eq!(Series::from_json(&series.to_json()), Ok(series));
        }
    }
}
