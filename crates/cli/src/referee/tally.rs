//! A match's results, in words and as JSON. Fields may be added, but never changed or removed.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};
use tictactoe_game::{Game, Rules};

use super::entrant::{Entrant, Fault};

/// One of the two players, whichever side it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Corner {
    A,
    B,
}

impl Corner {
    pub(super) const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

#[derive(Serialize)]
pub(super) struct Played {
    #[serde(serialize_with = "as_text")]
    pub(super) game: Game,
    /// Who had the side that moves first.
    pub(super) first: Corner,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) winner: Option<Corner>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Forfeit>,
}

#[derive(Serialize)]
pub(super) struct Forfeit {
    by: Corner,
    kind: &'static str,
    reason: String,
}

impl Forfeit {
    pub(super) fn new(by: Corner, fault: &Fault) -> Self {
        let kind = match fault {
            Fault::Illegal(..) => "illegal",
            Fault::Late(_) => "late",
            Fault::Missing(_) => "missing",
        };
        Self { by, kind, reason: fault.to_string() }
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
    /// For each corner, its time and how many moves that was for.
    clocks: [(Duration, u32); 2],
    games: Vec<Played>,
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
    games: &'a [Played],
}

#[derive(Serialize)]
struct PlayerSummary<'a> {
    name: &'a str,
    ms_per_move: f64,
}

impl Tally {
    pub(super) fn new(rules: Rules, seed: u64, entrants: [&Entrant; 2]) -> Self {
        Self {
            rules,
            seed,
            names: entrants.map(Entrant::to_string),
            clocks: Default::default(),
            games: Vec::new(),
        }
    }

    pub(super) fn time(&mut self, mover: Corner, taken: Duration) {
        let (time, moves) = &mut self.clocks[mover as usize];
        (*time, *moves) = (*time + taken, *moves + 1);
    }

    pub(super) fn add(&mut self, played: Played) {
        self.games.push(played);
    }

    pub(super) fn summary(&self) -> Summary<'_> {
        let count = |winner| self.games.iter().filter(|played| played.winner == winner).count();
        let (won, tied, lost) = (count(Some(Corner::A)), count(None), count(Some(Corner::B)));
        let games = self.games.len().max(1) as f64;
        let share = (won as f64 + tied as f64 / 2.0) / games;
        let spread = won as f64 * (1.0 - share).powi(2)
            + tied as f64 * (0.5 - share).powi(2)
            + lost as f64 * share.powi(2);
        let error = (spread / (games - 1.0).max(1.0) / games).sqrt();
        let [a, b] = [0, 1].map(|index| {
            let (time, moves) = self.clocks[index];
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
            games: &self.games,
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, seed, a, b, won, tied, lost, share, error, .. } = self;
        for (letter, player) in [('A', a), ('B', b)] {
            writeln!(f, "{letter} is {}, and took {:.1} ms a move.", player.name, player.ms_per_move)?;
        }
        write!(f, "On {board} with seed {seed}, A won {won}, tied {tied} and lost {lost}: ")?;
        write!(f, "{:.1}% ± {:.1}% of the points.", 100.0 * share, 100.0 * error)
    }
}

fn as_text<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
