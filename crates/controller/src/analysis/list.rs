//! The kept analyses, as a part of "My games".

use tictactoe_game::{Link, PerSeat, Side};

use super::document::Analysis;
use super::state::AnalysisState;
use crate::common::{PlayerName, Timestamp};

/// More would push the rest of the dialog out of sight.
const ROWS_AT_FIRST: usize = 3;
const ROWS_AT_A_TIME: usize = 30;
const LONGEST_TITLE: usize = 80;

/// What happens among the analyses of "My games". Each is named by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisListEvent {
    /// Opens one.
    Open(String),
    /// Takes one off the list.
    Remove(String),
    /// Takes back every removal that was made in this tab.
    Restore,
    /// Lists the next few.
    ListMore,
}

/// The analyses that are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisListView {
    /// The last to have changed come first.
    pub rows: Vec<AnalysisRow>,
    /// How many "List more" would add.
    pub more: usize,
    /// How many have been removed in this tab, and can be brought back.
    pub removed: usize,
}

/// One analysis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisRow {
    /// Which one.
    pub id: String,
    /// The position at which it opens.
    pub board: Link,
    /// The first side on the left and the second on the right, unless nobody in particular played its game.
    pub names: Option<PerSeat<PlayerName>>,
    /// The first line of the note on its start, by which the player can name it. It may be empty.
    pub title: String,
    /// How many moves it has, in all its lines.
    pub moves: usize,
    /// How many notes.
    pub notes: usize,
    /// When it was last changed.
    pub changed: Timestamp,
}

#[derive(Clone, Debug)]
pub(crate) struct AnalysisList {
    length: usize,
}

impl AnalysisList {
    pub(crate) const fn new() -> Self {
        Self { length: ROWS_AT_FIRST }
    }

    /// Returns the id of one that the player wants to open.
    pub(crate) fn update(
        &mut self,
        event: AnalysisListEvent,
        analysis: &mut AnalysisState,
    ) -> Option<String> {
        match event {
            AnalysisListEvent::Open(id) => return Some(id),
            AnalysisListEvent::Remove(id) => analysis.records.remove(&id),
            AnalysisListEvent::Restore => analysis.records.restore_removed(),
            AnalysisListEvent::ListMore => self.length = self.length.saturating_add(ROWS_AT_A_TIME),
        }
        None
    }

    pub(crate) fn view(&self, analysis: &AnalysisState) -> AnalysisListView {
        let kept = analysis.records.kept();
        AnalysisListView {
            rows: kept.iter().take(self.length).map(AnalysisRow::of).collect(),
            more: kept.iter().count().saturating_sub(self.length).min(ROWS_AT_A_TIME),
            removed: analysis.records.removed().iter().count(),
        }
    }
}

impl AnalysisRow {
    fn of(analysis: &Analysis) -> Self {
        let Analysis { id, tree, series, players, bookmark, changed, .. } = analysis;
        let name = |side: Side| PlayerName::of(series, series.seat_of(side));
        let has_names = *players != [None, None] || series.settings().computer.is_some();
        Self {
            id: id.clone(),
            board: Link::new(tree.game(bookmark), tree.played().first()),
            names: has_names.then(|| PerSeat::new(name(Side::First), name(Side::Second))),
            title: tree
                .root()
                .note()
                .lines()
                .next()
                .unwrap_or_default()
                .chars()
                .take(LONGEST_TITLE)
                .collect(),
            moves: tree.move_count(),
            notes: tree.note_count(),
            changed: *changed,
        }
    }
}
