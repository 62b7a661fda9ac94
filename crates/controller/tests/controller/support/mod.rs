//! A pretend browser, and the games and saves that many tests start from.

mod analysis;
mod jobs;
mod reading;
mod storage;
mod tab;

use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab};
use tictactoe_controller::{PlayerName, ScreenKind, ScreenView, Timestamp};
use tictactoe_game::{Cell, Game, Series};

pub use self::storage::TabStorage;
pub use self::tab::Tab;

pub const HOME: &str = "https://example.org/play/";
pub const NOW: Timestamp = Timestamp(1_800_000_000);
pub const STARTER_WINS: &str = "a1 a2 b1 b2 c1";
pub const TIE: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";
/// The second move throws away a tie.
pub const LOST_AT_MOVE_2: &str = "3x3k3:a1,b1,b2,c1,c3";
pub const ANALYSE: AnalysisEvent = AnalysisEvent::Open(AnalysisTab::Moves);
pub const REVIEW: AnalysisEvent = AnalysisEvent::Open(AnalysisTab::Review);

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// `record` as it is written again, when the version 1 saves inside it become the newest.
pub fn with_newest_saves(record: &str) -> String {
    let newest =
        serde_json::from_str::<serde_json::Value>(&Series::default().to_json()).unwrap()["version"].clone();
    // Only inside a record is the quotation mark after the field's name escaped.
    let versions = [r#"version\":"#, r#"version\\\":"#];
    versions.iter().fold(record.to_owned(), |text, field| {
        text.replace(&format!("{field}1"), &format!("{field}{newest}"))
    })
}

pub fn screen(kind: ScreenKind) -> ScreenView {
    ScreenView { kind, is_analysis: false }
}

pub fn analysis_on(kind: ScreenKind) -> ScreenView {
    ScreenView { kind, is_analysis: true }
}

pub fn given(name: &str) -> PlayerName {
    PlayerName::Given(name.into())
}

/// A save of `game` between Mark and John, with `changes` to its fields.
pub fn save(game: &str, changes: serde_json::Value) -> String {
    let cursor = game.parse::<Game>().unwrap().moves().len();
    let mut save = serde_json::json!({
        "version": 1, "left_name": "Mark", "right_name": "John", "left_mark": "x", "opponent": "human",
        "starter": "turns", "coach": false, "left_wins": 0, "right_wins": 0, "ties": 0,
        "game": game, "cursor": cursor,
    });
    save.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    save.to_string()
}
