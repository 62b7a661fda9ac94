//! A match's results, in words and as JSON. Fields may be added, but never changed or removed.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};
use tictactoe_game::{Game, Rules, WonBy};

use super::elo::Elo;
use super::program::Fault;
use super::sprt::{Sprt, SprtSummary, Verdict};
use crate::player_spec::PlayerSpec;

/// One of the two players. They swap sides from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum PlayerId {
    A,
    B,
}

impl PlayerId {
    pub(super) const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

#[derive(Serialize)]
pub(super) struct GameResult {
    #[serde(serialize_with = "as_text")]
    pub(super) game: Game,
    /// Who had the side that moves first.
    pub(super) first: PlayerId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) winner: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Forfeit>,
    #[serde(skip)]
    pub(super) times: [TimeUsed; 2],
}

/// A player's total thinking time, and the number of moves that it covers.
#[derive(Clone, Copy, Default)]
pub(super) struct TimeUsed {
    time: Duration,
    moves: u32,
}

impl TimeUsed {
    pub(super) fn add_move(&mut self, taken: Duration) {
        self.time += taken;
        self.moves = self.moves.saturating_add(1);
    }
}

#[derive(Serialize)]
pub(super) struct Forfeit {
    by: PlayerId,
    kind: &'static str,
    reason: String,
    #[serde(skip)]
    pub(super) won_by: WonBy,
}

impl Forfeit {
    pub(super) fn new(by: PlayerId, fault: &Fault, last_error: Option<String>) -> Self {
        let kind = match fault {
            Fault::Illegal(..) => "illegal",
            Fault::Late(_) => "late",
            Fault::Missing(_) => "missing",
        };
        let reason = match last_error {
            Some(last_error) => format!("{fault}, after saying {last_error:?}"),
            None => fault.to_string(),
        };
        Self {
            by,
            kind,
            reason,
            won_by: if matches!(fault, Fault::Late(_)) { WonBy::Time } else { WonBy::Forfeit },
        }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} forfeits, as {}", self.by, self.reason)
    }
}

pub(super) struct Tally {
    rules: Rules,
    seed: u64,
    names: [String; 2],
    times: [TimeUsed; 2],
    won: usize,
    tied: usize,
    lost: usize,
    sprt: Option<Sprt>,
    /// Kept only for JSON, as they would fill memory in a long match.
    games: Option<Vec<GameResult>>,
}

/// From A's point of view.
#[derive(Serialize)]
pub(super) struct Summary<'a> {
    #[serde(serialize_with = "as_text")]
    board: Rules,
    seed: u64,
    a: PlayerSummary<'a>,
    b: PlayerSummary<'a>,
    won: usize,
    tied: usize,
    lost: usize,
    share: f64,
    /// The standard error of the share.
    error: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    elo: Option<Elo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<SprtSummary>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
    games: &'a [GameResult],
}

#[derive(Serialize)]
struct PlayerSummary<'a> {
    name: &'a str,
    ms_per_move: f64,
}

impl Tally {
    pub(super) fn new(
        rules: Rules,
        seed: u64,
        players: [&PlayerSpec; 2],
        sprt: Option<u16>,
        keeps_games: bool,
    ) -> Self {
        Self {
            rules,
            seed,
            names: players.map(PlayerSpec::to_string),
            times: Default::default(),
            won: 0,
            tied: 0,
            lost: 0,
            sprt: sprt.map(Sprt::new),
            games: keeps_games.then(Vec::new),
        }
    }

    pub(super) fn add(&mut self, result: GameResult) {
        for (total, used) in self.times.iter_mut().zip(result.times) {
            (total.time, total.moves) = (total.time + used.time, total.moves.saturating_add(used.moves));
        }
        let (count, half_points) = match result.winner {
            Some(PlayerId::A) => (&mut self.won, 2),
            None => (&mut self.tied, 1),
            Some(PlayerId::B) => (&mut self.lost, 0),
        };
        *count += 1;
        self.sprt.iter_mut().for_each(|sprt| sprt.add(half_points));
        if let Some(games) = &mut self.games {
            games.push(result);
        }
    }

    pub(super) const fn count(&self) -> usize {
        self.won + self.tied + self.lost
    }

    /// Whether a sequential test has its verdict.
    pub(super) fn is_decided(&self) -> bool {
        self.sprt.as_ref().is_some_and(|sprt| sprt.summary().verdict != Verdict::Undecided)
    }

    /// How the match stands, in a few words.
    pub(super) fn progress(&self, games: usize) -> String {
        format!(
            "Game {} of {games}: A won {}, tied {} and lost {}",
            self.count(),
            self.won,
            self.tied,
            self.lost
        )
    }

    pub(super) fn summary(&self, interrupted: bool) -> Summary<'_> {
        let Self { won, tied, lost, .. } = *self;
        let games = self.count().max(1) as f64;
        let share = (won as f64 + tied as f64 / 2.0) / games;
        let spread = won as f64 * (1.0 - share).powi(2)
            + tied as f64 * (0.5 - share).powi(2)
            + lost as f64 * share.powi(2);
        let error = (spread / (games - 1.0).max(1.0) / games).sqrt();
        let [a, b] = [0, 1].map(|index| {
            let TimeUsed { time, moves } = self.times[index];
            PlayerSummary {
                name: &self.names[index],
                ms_per_move: (time / moves.max(1)).as_micros() as f64 / 1000.0,
            }
        });
        Summary {
            board: self.rules,
            seed: self.seed,
            a,
            b,
            won,
            tied,
            lost,
            share,
            error,
            elo: Elo::estimate(share, error),
            sprt: self.sprt.as_ref().map(Sprt::summary),
            interrupted,
            games: self.games.as_deref().unwrap_or_default(),
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, seed, a, b, won, tied, lost, share, error, .. } = self;
        match (self.interrupted, won + tied + lost) {
            (false, _) => {}
            (true, 0) => return write!(f, "The match was interrupted in game 1."),
            (true, games) => writeln!(f, "The match was interrupted after game {games}.")?,
        }
        for (letter, player) in [('A', a), ('B', b)] {
            writeln!(f, "{letter} is {}, and took {:.1} ms a move.", player.name, player.ms_per_move)?;
        }
        match &self.elo {
            Some(elo) => writeln!(f, "{elo}")?,
            None => writeln!(f, "One side took every point, so the Elo difference has no estimate.")?,
        }
        self.sprt.iter().try_for_each(|sprt| writeln!(f, "{sprt}"))?;
        write!(f, "On {board} with seed {seed}, A won {won}, tied {tied} and lost {lost}: ")?;
        write!(f, "{:.1}% ± {:.1}% of the points.", 100.0 * share, 100.0 * error)
    }
}

fn as_text<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
