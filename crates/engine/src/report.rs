//! All that the engine thinks of a position: proofs where it has them, and chances elsewhere.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use tictactoe_game::Cell;

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::inquiry::Inquiry;
use crate::proved_line::proved_line;
use crate::scores::{Lead, Scores};
use crate::study::RatedMove;
use crate::thinker::Thinker;
use crate::{Analysis, Chance, Hint, Value};

/// The most unproved moves that get a chance of their own.
const BREADTH: usize = 4;

/// What a search found out about a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Report {
    analysis: Analysis,
    hint: Hint,
    chance: Chance,
    chances: Vec<(Cell, Chance)>,
    continuation: Vec<Cell>,
}

impl Report {
    pub(crate) fn new(thinker: &mut Thinker<'_>, seed: u64, meter: &mut Meter<'_>) -> Option<Self> {
        let is_proved = |thinker: &Thinker<'_>| thinker.inquiry.analysis.value() != Some(Value::Unknown);
        let estimate = |thinker: &mut Thinker<'_>, meter: &mut Meter<'_>| {
            thinker.score(&thinker.inquiry.analysis.best_moves(), BREADTH, seed, meter)
        };
        meter.share(60, |meter| thinker.inquiry.prove(Goal::EveryMove, meter));
        if !is_proved(thinker) {
            estimate(thinker, meter);
        }
        let line = is_proved(thinker).then(|| proved_line(thinker, seed, meter));
        // Time is left if there was nothing to estimate, or the estimates saw the end.
        let value = thinker.inquiry.analysis.value();
        if meter.has_time() {
            meter.share(75, |meter| thinker.inquiry.prove(Goal::EveryMove, meter));
        }
        if is_proved(thinker) {
            let line = line.filter(|_| thinker.inquiry.analysis.value() == value);
            let line = line.unwrap_or_else(|| proved_line(thinker, seed, meter));
            Self::of(thinker.inquiry, &[], line)
        } else {
            let scores = estimate(thinker, meter);
            Self::estimated(thinker.inquiry, scores)
        }
    }

    fn estimated(inquiry: &Inquiry, Scores { leads, replies }: Scores) -> Option<Self> {
        let &(favourite, most) = leads.first()?;
        // The search may have stopped after looking deeper at the favourite than at the rest.
        let leads: Vec<(Cell, Lead)> = leads.iter().map(|&(cell, lead)| (cell, lead.min(most))).collect();
        let line = match inquiry.analysis.moves().iter().find(|&&(_, value)| value == Value::Draw) {
            Some(&(tie, _)) if most < 0 => vec![tie],
            _ => [favourite].into_iter().chain(replies).collect(),
        };
        Self::of(inquiry, &leads, line)
    }

    fn of(inquiry: &Inquiry, leads: &[(Cell, Lead)], continuation: Vec<Cell>) -> Option<Self> {
        let analysis = inquiry.analysis.clone();
        let chance_of = |cell| {
            let estimate =
                || leads.iter().find(|&&(other, _)| other == cell).map(|&(_, lead)| Chance::estimated(lead));
            Chance::proved(analysis.value_of(cell)?).or_else(estimate)
        };
        let best = *continuation.first()?;
        let chances =
            analysis.moves().iter().filter_map(|&(cell, _)| Some((cell, chance_of(cell)?))).collect();
        Some(Self {
            chance: chance_of(best)?,
            analysis,
            hint: Hint::new(inquiry, best)?,
            chances,
            continuation,
        })
    }

    /// Takes in what another search proved about `cell`, and returns whether the advice still stands.
    pub(crate) fn learn(&mut self, cell: Cell, proved: Value) -> bool {
        let known = self.analysis.value_of(cell);
        self.analysis.learn(cell, proved);
        let Some(chance) = Chance::proved(proved).filter(|_| self.analysis.value_of(cell) != known) else {
            return true;
        };
        self.chances.retain(|&(other, _)| other != cell);
        self.chances.push((cell, chance));
        cell != self.best() && chance <= self.chance && self.analysis.best_moves().contains(&self.best())
    }

    /// What was proved about each move.
    pub const fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The move with the highest chance.
    pub const fn best(&self) -> Cell {
        self.hint.cell
    }

    /// That move, and why it is good.
    pub const fn hint(&self) -> Hint {
        self.hint
    }

    /// The chance of the side to move, which is that of its best move.
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// The mover's chance after playing `cell`, if that move was proved or scored.
    pub fn chance_of(&self, cell: Cell) -> Option<Chance> {
        self.chances.iter().find(|&&(other, _)| other == cell).map(|&(_, chance)| chance)
    }

    /// The moves that have a chance, best first. Of two that are level, the report's own choice leads.
    #[doc(hidden)]
    pub fn ranked(&self) -> impl Iterator<Item = RatedMove> {
        let rank = |&(cell, chance): &(Cell, Chance)| (chance, cell == self.best(), Reverse(cell));
        // Callers take only the first few, and a sort would add 2 KB to the page's download.
        let mut heap = BinaryHeap::from_iter(self.chances.iter().map(rank));
        std::iter::from_fn(move || heap.pop()).filter_map(|(chance, _, Reverse(cell))| {
            Some(RatedMove { cell, value: self.analysis.value_of(cell)?, chance })
        })
    }

    /// The play that the search expects, beginning with the best move. On a solved board it runs to the end.
    pub fn continuation(&self) -> &[Cell] {
        &self.continuation
    }
}
