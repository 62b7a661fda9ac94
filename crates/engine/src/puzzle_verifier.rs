//! Checks moves in a puzzle, where the side to move must win within a given number of moves.
//!
//! Every ruling is proved, and is the same on any device. This module is for the project's own front ends,
//! and may change in any release.
//!
//! ```
//! use tictactoe_engine::Budget;
//! use tictactoe_engine::puzzle_verifier::{Challenge, Ruling};
//!
//! let challenge = Challenge::new("3x3:a1,b1".parse()?, 3);
//! let ruling = challenge.rule_on("b2".parse()?, Budget::nodes(1_000));
//! assert_eq!(ruling, Some(Ruling::Defended("c3".parse()?)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use fastrand::Rng;
use tictactoe_game::{Cell, Game, Position, Status};

use crate::budget::{Meter, Stopped};
use crate::proof::WinInNProver;
use crate::quick_level::QuickLevel;
use crate::{Budget, Value, analyze, families};

/// For the search that orders the moves. It cannot make a ruling wrong.
const ORDERING_BUDGET: Budget<'_> = Budget::nodes(10_000);
/// For the search that finds the best reply to a wrong move, and who wins after it.
const REFUTATION_BUDGET: Budget<'_> = Budget::nodes(150_000);

/// A game in which the side to move must win within a given number of its own moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Challenge {
    game: Game,
    moves: u8,
}

/// The result of checking a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum Ruling {
    /// It ends the game with a win.
    Wins,
    /// It still wins in time, and this is the reply that holds out best.
    Defended(Cell),
    /// It does not win in time.
    Refuted {
        /// A reply that stops the win. There is none if the move ends the game in a tie.
        reply: Option<Cell>,
        /// The move's value for its player when there is no limit on moves.
        value: Value,
    },
}

impl Challenge {
    /// `moves` includes the winning move. This does no searching.
    pub const fn new(game: Game, moves: u8) -> Self {
        Self { game, moves }
    }

    /// Whether any move wins in time. Like every search here, it returns `None` if the budget runs out, the
    /// game is over, or the rules are misère.
    pub fn can_be_met(&self, budget: Budget<'_>) -> Option<bool> {
        let mut verifier = Verifier::new(self, budget)?;
        verifier.prover.wins_after(&[], self.moves, &mut verifier.meter).ok()
    }

    /// Whether a legal move wins in time. It is cheaper than a [ruling](Self::rule_on), as it finds no reply.
    pub fn is_met_by(&self, cell: Cell, budget: Budget<'_>) -> Option<bool> {
        self.game.position().check(cell).ok()?;
        Verifier::new(self, budget)?.wins_with(&[cell], self.moves).ok()
    }

    /// Up to `most` first moves that win in time, the most promising first.
    pub fn solutions(&self, most: usize, budget: Budget<'_>) -> Option<Vec<Cell>> {
        let mut verifier = Verifier::new(self, budget)?;
        let mut moves = analyze(&verifier.position, ORDERING_BUDGET).moves().to_vec();
        sort_by_rank(&mut moves, |(_, value)| -value.rank());
        let mut solutions = Vec::new();
        for (cell, _) in moves {
            if solutions.len() < most && verifier.wins_with(&[cell], self.moves).ok()? {
                solutions.push(cell);
            }
        }
        Some(solutions)
    }

    /// The most promising first move that wins in time.
    pub fn solution(&self, budget: Budget<'_>) -> Option<Cell> {
        self.solutions(1, budget)?.pop()
    }

    /// Every move that Normal might play.
    pub fn obvious_moves(&self) -> Vec<Cell> {
        obvious_moves(&self.game.position())
    }

    /// Checks a legal move, and finds the opponent's reply.
    pub fn rule_on(&self, cell: Cell, budget: Budget<'_>) -> Option<Ruling> {
        let mut verifier = Verifier::new(self, budget)?;
        let next = after(&verifier.position, &[cell])?;
        if next.to_move().is_none() {
            let is_won = matches!(next.status(), Status::Won { .. });
            return Some(if is_won {
                Ruling::Wins
            } else {
                Ruling::Refuted { reply: None, value: Value::Draw }
            });
        }
        if verifier.wins_with(&[cell], self.moves).ok()? {
            verifier.best_defence(cell, &next, self.moves).ok()?.map(Ruling::Defended)
        } else {
            verifier.refutation(cell, &next, self.moves).ok()
        }
    }
}

/// The prover and the budget for one call.
struct Verifier<'clock> {
    position: Position,
    prover: Box<dyn WinInNProver>,
    meter: Meter<'clock>,
}

impl<'clock> Verifier<'clock> {
    fn new(challenge: &Challenge, budget: Budget<'clock>) -> Option<Self> {
        let position = challenge.game.position();
        position.to_move()?;
        let prover = families::win_in_n_prover(&position)?;
        Some(Self { position, prover, meter: Meter::start(budget) })
    }

    /// Whether the attacker wins within `moves`, counting those that it has in `line`.
    fn wins_with(&mut self, line: &[Cell], moves: u8) -> Result<bool, Stopped> {
        let left = moves.checked_sub(line.len().div_ceil(2) as u8);
        let (Some(end), Some(left)) = (after(&self.position, line), left) else { return Ok(false) };
        match end.status() {
            Status::Won { winner, .. } => Ok(Some(*winner) == self.position.to_move()),
            Status::Drawn => Ok(false),
            Status::Playing { .. } => self.prover.wins_after(line, left, &mut self.meter),
        }
    }

    /// Of the replies that delay the loss longest, the one that leaves the attacker the fewest winning moves.
    fn best_defence(&mut self, played: Cell, next: &Position, moves: u8) -> Result<Option<Cell>, Stopped> {
        let (mut replies, mut needed) = (nearest_first(next, played), 2);
        while needed < moves {
            let mut longer = Vec::new();
            for &reply in &replies {
                if !self.wins_with(&[played, reply], needed)? {
                    longer.push(reply);
                }
            }
            if longer.is_empty() {
                break;
            }
            (replies, needed) = (longer, needed + 1);
        }
        let (mut best, mut fewest) = (None, usize::MAX);
        for reply in replies {
            let mut ways = 0;
            for answer in after(next, &[reply]).map_or_else(Vec::new, |then| nearest_first(&then, played)) {
                // At least one move always wins, so no reply can beat one that leaves exactly one.
                if ways == fewest || fewest == 1 {
                    break;
                }
                ways += usize::from(self.wins_with(&[played, reply, answer], needed)?);
            }
            if 0 < ways && ways < fewest {
                (best, fewest) = (Some(reply), ways);
            }
        }
        Ok(best)
    }

    /// A reply that stops the win. Those that the proofs rank best are tried first, and among them Normal's, as a
    /// player will find these the most natural. It uses no network, so that any day's puzzle works offline.
    fn refutation(&mut self, played: Cell, next: &Position, moves: u8) -> Result<Ruling, Stopped> {
        let (analysis, obvious) = (analyze(next, REFUTATION_BUDGET), obvious_moves(next));
        let value_of = |reply: Cell| analysis.value_of(reply).unwrap_or(Value::Unknown);
        let mut replies = nearest_first(next, played);
        sort_by_rank(&mut replies, |reply| -2 * value_of(*reply).rank() - i32::from(obvious.contains(reply)));
        for reply in replies {
            if !self.wins_with(&[played, reply], moves)? {
                return Ok(Ruling::Refuted {
                    reply: Some(reply),
                    value: value_of(reply).for_previous_move(),
                });
            }
        }
        Ok(Ruling::Refuted { reply: None, value: Value::Unknown })
    }
}

fn obvious_moves(position: &Position) -> Vec<Cell> {
    families::quick_moves(position, QuickLevel::Normal, &mut Rng::with_seed(0))
}

fn after(position: &Position, line: &[Cell]) -> Option<Position> {
    let mut end = position.clone();
    line.iter().try_for_each(|&cell| end.play(cell)).ok().map(|()| end)
}

fn nearest_first(position: &Position, to: Cell) -> Vec<Cell> {
    let mut moves: Vec<Cell> = position.legal_moves().collect();
    sort_by_rank(&mut moves, |cell| {
        cell.column().abs_diff(to.column()).max(cell.row().abs_diff(to.row())).into()
    });
    moves
}

/// A stable sort, lowest first. Cached keys of one type share one copy of the sorting code in the worker's download.
fn sort_by_rank<T>(items: &mut [T], rank: impl Fn(&T) -> i32) {
    items.sort_by_cached_key(rank);
}
