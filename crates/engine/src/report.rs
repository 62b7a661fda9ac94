//! All that the engine thinks of a position: proofs where it has them, and chances elsewhere.

use std::iter::successors;

use tictactoe_game::{Cell, Level, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::scores::{Lead, Scores, share_of};
use crate::thinker::Thinker;
use crate::{Analysis, Budget, Value, choose_move};

/// How many unproved moves get a chance of their own, at the least.
const BREADTH: usize = 4;

/// The share of the points that the side to move can expect, where a tie is worth half a win.
///
/// Only a proved result is exactly 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u16);

impl Chance {
    const PARTS: u16 = 1000;

    /// From 0 to 1, in steps of a thousandth.
    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PARTS)
    }

    const fn proved(value: Value) -> Option<Self> {
        match value {
            Value::Win { .. } => Some(Self(Self::PARTS)),
            Value::Draw => Some(Self(Self::PARTS / 2)),
            Value::Loss { .. } => Some(Self(0)),
            Value::Unknown => None,
        }
    }

    fn estimated(lead: Lead) -> Self {
        Self(((share_of(lead) * f32::from(Self::PARTS)).round() as u16).clamp(1, Self::PARTS - 1))
    }
}

/// What a search found out about a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    analysis: Analysis,
    best: Cell,
    chance: Chance,
    chances: Vec<(Cell, Chance)>,
    continuation: Vec<Cell>,
}

impl Report {
    pub(crate) fn new(thinker: &mut Thinker<'_>, seed: u64, meter: &mut Meter<'_>) -> Option<Self> {
        meter.share(60, |meter| thinker.inquiry.prove(Goal::EveryMove, meter));
        let analysis = thinker.inquiry.analysis.clone();
        let (best, Scores { leads, replies }) = if analysis.value()? == Value::Unknown {
            let scores = thinker.score(&analysis.best_moves(), BREADTH, seed, meter);
            (scores.leads.first()?.0, scores)
        } else if thinker.inquiry.is_solved() {
            let best = thinker.prefer(seed, meter)?;
            (
                best,
                Scores { leads: Vec::new(), replies: perfect_replies(&thinker.inquiry.position, best, seed) },
            )
        } else {
            let best = meter.share(50, |meter| thinker.prefer(seed, meter))?;
            (best, Scores { leads: Vec::new(), ..thinker.score(&[best], BREADTH, seed, meter) })
        };

        let estimate =
            |cell| leads.iter().find(|&&(other, _)| other == cell).map(|&(_, lead)| Chance::estimated(lead));
        let chance =
            |&(cell, value): &(Cell, Value)| Some((cell, Chance::proved(value).or_else(|| estimate(cell))?));
        let chances: Vec<(Cell, Chance)> = analysis.moves().iter().filter_map(chance).collect();
        // A proved tie outranks an estimate below it, and an estimate above it outranks the tie.
        let &(best, chance) = chances.iter().max_by_key(|&&(cell, chance)| (chance, cell == best))?;
        let replies = replies.into_iter().filter(|_| leads.first().is_none_or(|&(first, _)| first == best));
        let continuation = [best].into_iter().chain(replies).collect();
        Some(Self { analysis, best, chance, chances, continuation })
    }

    /// What was proved about each move.
    pub const fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The move with the highest chance.
    pub const fn best(&self) -> Cell {
        self.best
    }

    /// The chance of the side to move, which is that of its best move.
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// The mover's chance after playing `cell`, if that move was proved or scored.
    pub fn chance_of(&self, cell: Cell) -> Option<Chance> {
        self.chances.iter().find(|&&(other, _)| other == cell).map(|&(_, chance)| chance)
    }

    /// The play that the search expects, beginning with the best move. On a solved board it runs to the end.
    pub fn continuation(&self) -> &[Cell] {
        &self.continuation
    }
}

fn perfect_replies(position: &Position, first: Cell, seed: u64) -> Vec<Cell> {
    let mut position = position.clone();
    let reply = |&last: &Cell| {
        position.play(last).ok()?;
        choose_move(&position, Level::Hard, seed, Budget::nodes(0))
    };
    successors(Some(first), reply).skip(1).collect()
}
