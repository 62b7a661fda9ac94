//! "Recent games", as a dialog of its own and as a part of "My games".

use std::sync::Arc;

use tictactoe_game::{Level, Rules, Seat, Series};

use super::Library;
use super::recent_game::RecentGame;
use super::record::History;

/// Drawing more at once would hold up the dialog.
const GAMES_AT_A_TIME: usize = 30;
const GAMES_IN_PREVIEW: usize = 5;

/// What happens in "Recent games".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecentEvent {
    /// Opens one of the games, and its review.
    Open(Box<Series>),
    /// Takes one off the list.
    Remove(Arc<RecentGame>),
    /// Empties the list.
    Clear,
    /// Takes back both of those.
    Restore,
    /// Lists the next few.
    ListMore,
}

#[derive(Clone, Debug)]
pub(crate) struct RecentDialog {
    /// What has been removed, which can be brought back until the dialog closes.
    cleared: History,
    /// How many games it lists.
    length: usize,
}

/// The finished rounds that are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentView {
    /// The newest, and the first of them first.
    pub games: Vec<Arc<RecentGame>>,
    /// How many are kept in all.
    pub total: usize,
    /// How many "List more" would add.
    pub more: usize,
    /// How those against the computer went: the board played last comes first, and its levels rise.
    pub records: Vec<LevelRecord>,
    /// Some have just been removed, and can be brought back.
    pub can_restore: bool,
}

/// The rounds against one level on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    /// The board.
    pub rules: Rules,
    /// The level.
    pub level: Level,
    /// How many the person won, tied and lost.
    pub results: [u32; 3],
}

impl RecentDialog {
    pub(crate) fn new() -> Self {
        Self { cleared: History::default(), length: GAMES_AT_A_TIME }
    }

    pub(crate) fn preview() -> Self {
        Self { length: GAMES_IN_PREVIEW, ..Self::new() }
    }

    /// Returns a game that the player wants to open.
    pub(crate) fn update(&mut self, event: RecentEvent, library: &mut Library) -> Option<Series> {
        match event {
            RecentEvent::Open(series) => return Some(*series),
            RecentEvent::Remove(game) => {
                // Live rounds with different friends can be equal in all that is shown.
                let mut is_first = true;
                library
                    .history
                    .value
                    .move_into(&mut self.cleared, |it| *it == *game && std::mem::take(&mut is_first));
            }
            RecentEvent::Clear => library.history.value.move_into(&mut self.cleared, |_| true),
            RecentEvent::ListMore => self.length = self.length.saturating_add(GAMES_AT_A_TIME),
            RecentEvent::Restore => library.history.value.restore_from(&mut self.cleared),
        }
        None
    }

    pub(crate) fn view(&self, library: &Library) -> RecentView {
        let history = &library.history.value;
        RecentView {
            games: history.games().take(self.length).cloned().collect(),
            total: history.len(),
            more: history.len().saturating_sub(self.length).min(GAMES_AT_A_TIME),
            records: records(history),
            can_restore: !self.cleared.is_empty(),
        }
    }
}

fn records(history: &History) -> Vec<LevelRecord> {
    let mut boards: Vec<(Rules, [[u32; 3]; Level::ALL.len()])> = Vec::new();
    for game in history.games() {
        let rules = game.series.settings().rules;
        let place = boards.iter().position(|board| board.0 == rules).unwrap_or_else(|| {
            boards.push((rules, Default::default()));
            boards.len() - 1
        });
        let result = game.winner.map_or(1, |(seat, _)| if seat == Seat::Left { 0 } else { 2 });
        if let Some(level) = game.level {
            boards[place].1[usize::from(level.number() - 1)][result] += 1;
        }
    }
    let all = boards.into_iter().flat_map(|(rules, levels)| {
        Level::ALL.iter().zip(levels).map(move |(&level, results)| LevelRecord { rules, level, results })
    });
    all.filter(|record| record.results != [0; 3]).collect()
}
