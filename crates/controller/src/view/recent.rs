//! "Recent games".

use tictactoe_game::{Level, Mark, Outcome, PerSeat, Rules, Seat, Series};

use crate::forms::Draft;
use crate::{Controller, PlayerName, Timestamp};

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
        let names = PerSeat::new(PlayerName::of(&series, Seat::Left), PlayerName::of(&series, Seat::Right));
        Self { series, ended, names, winner }
    }
}

impl Controller {
    pub(super) fn recent_view(&self) -> Option<RecentView> {
        let Draft::Recent(cleared) = &self.form.as_ref()?.draft else { return None };
        let games = Vec::from_iter(self.store.history.value.games().map(RecentGame::new));
        Some(RecentView { records: records(&games), games, can_restore: !cleared.is_empty() })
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
