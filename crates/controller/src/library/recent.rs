//! The dialog "Recent games".

use tictactoe_game::{Level, Mark, Outcome, PerSeat, Rules, Seat, Series};

use super::Library;
use super::record::History;
use crate::common::{PlayerName, Timestamp};

/// What happens in "Recent games".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecentEvent {
    /// Opens one of the games, and its review.
    Open(Box<Series>),
    /// Empties the list.
    Clear,
    /// Takes that back.
    Restore,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RecentDialog {
    /// What "Clear" has taken, which can be brought back until the dialog closes.
    cleared: History,
}

/// The finished rounds that are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentView {
    /// Newest first.
    pub games: Vec<RecentGame>,
    /// How those against the computer went: the board played last comes first, and its levels rise.
    pub records: Vec<LevelRecord>,
    /// They have just been cleared, and can be brought back.
    pub can_restore: bool,
}

/// One finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    /// As it was when the round ended.
    pub series: Series,
    /// When that was.
    pub ended: Timestamp,
    /// Who played.
    pub names: PerSeat<PlayerName>,
    /// The winner's seat and mark, unless it was a tie.
    pub winner: Option<(Seat, Mark)>,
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

impl RecentView {
    /// It changes whenever the list does, as games come and go at its head alone.
    pub fn key(&self) -> String {
        format!("{} {}", self.games.len(), self.games.first().map_or(0, |game| game.ended.0))
    }
}

impl RecentGame {
    fn new((series, ended): (Series, Timestamp)) -> Self {
        let winner = match series.outcome() {
            Some(Outcome::Won { seat, .. }) => Some((seat, series.mark(seat))),
            Some(Outcome::Tied) | None => None,
        };
        Self { names: PlayerName::of_both(&series), series, ended, winner }
    }
}

impl RecentDialog {
    /// Returns a game that the player wants to open.
    pub(crate) fn update(&mut self, event: RecentEvent, library: &mut Library) -> Option<Series> {
        match event {
            RecentEvent::Open(series) => return Some(*series),
            RecentEvent::Clear => library.history.value.clear_into(&mut self.cleared),
            RecentEvent::Restore => library.history.value.restore_from(&mut self.cleared),
        }
        None
    }

    pub(crate) fn view(&self, library: &Library) -> RecentView {
        let games = Vec::from_iter(library.history.value.games().map(RecentGame::new));
        RecentView { records: records(&games), games, can_restore: !self.cleared.is_empty() }
    }
}

fn records(games: &[RecentGame]) -> Vec<LevelRecord> {
    let mut boards = Vec::new();
    for rules in games.iter().map(|game| game.series.settings().rules) {
        if !boards.contains(&rules) {
            boards.push(rules);
        }
    }
    let record = |rules: Rules, level: Level| {
        let count = |winner: Option<Seat>| {
            let is_counted = |game: &&RecentGame| {
                (game.series.settings().rules, game.series.counted_level(), game.winner.map(|(seat, _)| seat))
                    == (rules, Some(level), winner)
            };
            games.iter().filter(is_counted).count() as u32
        };
        LevelRecord { rules, level, results: [Some(Seat::Left), None, Some(Seat::Right)].map(count) }
    };
    let all = boards.into_iter().flat_map(|rules| Level::ALL.iter().map(move |&level| record(rules, level)));
    all.filter(|record| record.results != [0; 3]).collect()
}
