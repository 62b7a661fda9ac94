//! Games from other programs' records. A link has only the moves, so this tab keeps the rest beside it.

use serde::{Deserialize, Serialize};
use tictactoe_game::{GameRecord, GomokuRule, Import, Link, PerSeat, SaveError, Series, StatedResult};

use crate::common::storage::{List, ListEntry, Reading, Record, parse};
use crate::common::{PlayerName, give_names};

/// More records than one tab's history is likely to hold.
const MOST_RECORDS: usize = 30;

/// What a record says of the game on show, besides its moves and its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordView {
    /// Its result, unless the board shows the same.
    pub result: Option<StatedResult>,
    /// What the first side and the second are called, on the left and on the right.
    pub names: PerSeat<PlayerName>,
    /// The rule that it is read under, if it states none.
    pub assumed_rule: Option<GomokuRule>,
    /// "Rules".
    pub can_change_rule: bool,
}

impl RecordView {
    pub(super) fn of(import: &Import, series: &Series) -> Self {
        let (game, shown) = (import.link.game(), StatedResult::of(import.link.game()));
        Self {
            result: import
                .result
                .filter(|stated| shown.is_none_or(|shown| shown.winner() != stated.winner())),
            names: PlayerName::of_both(series),
            assumed_rule: game.rules().gomoku_rule().filter(|_| import.is_rule_assumed),
            can_change_rule: import.is_rule_assumed && game.rules().has_choice_of_rule(),
        }
    }
}

/// The game of `link`, between the players of `import`.
pub(super) fn named_series(link: &Link, import: Option<&Import>) -> Series {
    let mut series = Series::from_link(link);
    if let Some([first, second]) = import.map(|import| import.players.clone()) {
        give_names(&mut series, &PerSeat::new(first, second));
    }
    series
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ImportedGame {
    /// What the address bar last showed of it, which differs from the record once the player has moved.
    address: Link,
    import: Import,
}

#[derive(Deserialize, Serialize)]
struct StoredImport {
    link: String,
    /// In Piskvork's form.
    record: String,
}

/// Latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ImportedGames(List<ImportedGame>);

impl ListEntry for ImportedGame {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredImport { link, record } = parse(text)?;
        let read = || {
            let address: Link = link.parse().ok()?;
            let import =
                record.parse::<GameRecord>().ok()?.open_as(address.game().rules().gomoku_rule()?).ok()?;
            Some(Self { address, import })
        };
        read().ok_or(SaveError::Damaged)
    }

    fn write(&self) -> Option<String> {
        let stored =
            StoredImport { link: self.address.to_string(), record: self.import.record()?.to_string() };
        serde_json::to_string(&stored).ok()
    }
}

impl Record for ImportedGames {
    fn read(text: &str) -> Reading<Self> {
        List::read(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }
}

impl ImportedGames {
    /// The record that `link` was opened from, or was played on from.
    pub(super) fn find(&self, link: &Link) -> Option<&Import> {
        let found = self.0.entries.iter().find(|entry| entry.address == *link || entry.import.link == *link);
        found.map(|entry| &entry.import)
    }

    /// Notes that `address` leads to `import`. A game that came from no record only ends any earlier claim on it.
    pub(super) fn note(&mut self, address: &Link, import: &Import) {
        let entries = &mut self.0.entries;
        entries.retain(|other| other.address != *address && other.import.link != import.link);
        // A link to an empty board could come from anywhere, so it must not bring up this record's names.
        if import.record().is_some() && !address.game().moves().is_empty() {
            entries.insert(0, ImportedGame { address: address.clone(), import: import.clone() });
            entries.truncate(MOST_RECORDS);
        }
    }
}
