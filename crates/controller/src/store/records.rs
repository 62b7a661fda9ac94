//! The records kept beside the save. Each holds whole saves as text, so it needs no rules of its own.
//!
//! A record that cannot be read is passed over: the player's game is never in one alone.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Link, Series};

use crate::mode::Mode;
use crate::practice::Practice;
use crate::sitting::Sitting;

pub(super) const CLEARED_KEY: &str = "tictactoe.cleared";
pub(super) const PRACTICE_KEY: &str = "tictactoe.practice";
pub(super) const MOVED_KEY: &str = "tictactoe.moved";
const CLEARED_VERSION: u32 = 1;
const PRACTICE_VERSION: u32 = 1;
const MOVED_VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
struct ClearedRecord {
    version: u32,
    /// What Undo brings back.
    before: String,
    /// The series that the offer is for. A release that knows nothing of this record may have moved on.
    after: String,
}

#[derive(Deserialize, Serialize)]
struct PracticeRecord {
    version: u32,
    /// The fragment of the shared or live game that it is on, if any.
    link: Option<String>,
    /// The save of the recent game that it is on, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    recent: Option<String>,
    start: String,
    now: String,
}

#[derive(Deserialize, Serialize)]
struct MovedRecord {
    version: u32,
    link: String,
}

pub(super) fn write_moved(link: &Link) -> Option<String> {
    serde_json::to_string(&MovedRecord { version: MOVED_VERSION, link: link.to_string() }).ok()
}

pub(super) fn read_moved(text: Option<&str>) -> Option<Link> {
    let record: MovedRecord = serde_json::from_str(text?).ok()?;
    record.link.parse().ok().filter(|_| record.version == MOVED_VERSION)
}

pub(super) fn write_cleared(sitting: &Sitting) -> Option<String> {
    let (before, after) = (sitting.cleared()?.to_json(), sitting.series().to_json());
    serde_json::to_string(&ClearedRecord { version: CLEARED_VERSION, before, after }).ok()
}

/// What Undo would bring back, if the record is for `series`.
pub(super) fn read_cleared(text: Option<&str>, series: &Series) -> Option<Series> {
    let record: ClearedRecord = serde_json::from_str(text?).ok()?;
    let applies =
        record.version == CLEARED_VERSION && Series::from_json(&record.after).as_ref() == Ok(series);
    Series::from_json(&record.before).ok().filter(|_| applies)
}

pub(super) fn write_practice(practice: &Practice) -> Option<String> {
    let record = PracticeRecord {
        version: PRACTICE_VERSION,
        link: practice.beneath.route().fragment(),
        recent: if let Mode::Recent(sitting) = &practice.beneath {
            Some(sitting.series().to_json())
        } else {
            None
        },
        start: practice.start.to_json(),
        now: practice.sitting.series().to_json(),
    };
    serde_json::to_string(&record).ok()
}

/// The practice, if it was going on at the address that led to `mode`.
pub(super) fn read_practice(text: Option<&str>, mode: &Mode) -> Option<Practice> {
    let record: PracticeRecord = serde_json::from_str(text?).ok()?;
    let practice = Practice {
        sitting: Sitting::new(Series::from_json(&record.now).ok()?),
        start: Series::from_json(&record.start).ok()?,
        beneath: match record.recent {
            Some(save) => Mode::recent(Series::from_json(&save).ok()?),
            None => mode.clone(),
        },
    };
    (record.version == PRACTICE_VERSION && record.link == mode.route().fragment()).then_some(practice)
}
