//! Rulings on a win within so many moves.

use tictactoe_game::{Cell, Position, Status};

use super::{REFUTATION_BUDGET, Ruling, sort_by_rank};
use crate::budget::{Meter, Stopped};
use crate::proof::WinInNProver;
use crate::util::position::after;
use crate::{Budget, Value, analyze, families};

/// The prover and the budget for one call.
pub(super) struct WinVerifier<'clock> {
    position: Position,
    prover: Box<dyn WinInNProver>,
    meter: Meter<'clock>,
}

impl<'clock> WinVerifier<'clock> {
    /// `None` if the game is over, or its rules have no prover.
    pub(super) fn new(position: Position, budget: Budget<'clock>) -> Option<Self> {
        position.to_move()?;
        let prover = families::win_in_n_prover(&position)?;
        Some(Self { position, prover, meter: Meter::start(budget) })
    }

    /// For a move that leads to `next`, which is still in play.
    pub(super) fn rule_on(&mut self, cell: Cell, next: &Position, moves: u8) -> Option<Ruling> {
        if self.wins_with(&[cell], moves).ok()? {
            self.best_defence(cell, next, moves).ok()?.map(Ruling::Defended)
        } else {
            self.refutation(cell, next, moves).ok()
        }
    }

    /// Whether the attacker wins within `moves`, counting those that it has in `line`.
    pub(super) fn wins_with(&mut self, line: &[Cell], moves: u8) -> Result<bool, Stopped> {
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
        let (analysis, obvious) = (analyze(next, REFUTATION_BUDGET), families::obvious_moves(next));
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

fn nearest_first(position: &Position, to: Cell) -> Vec<Cell> {
    let mut moves: Vec<Cell> = position.legal_moves().collect();
    sort_by_rank(&mut moves, |cell| {
        cell.column().abs_diff(to.column()).max(cell.row().abs_diff(to.row())).into()
    });
    moves
}
