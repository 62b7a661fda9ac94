//! The engine's full analysis of a position: proofs where it has them, and estimated chances elsewhere.

mod best_lines;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use tictactoe_game::Cell;

pub use self::best_lines::BestLine;
use crate::budget::Meter;
use crate::proof_search::ProofSearch;
use crate::proved_line::proved_line;
use crate::score::Score;
use crate::search::SearchResult;
use crate::searcher::Searcher;
use crate::{Analysis, Chance, Hint, Reason, Tactic, Value};

/// The most unproved moves that get a chance of their own.
const MULTI_PV: usize = 4;
/// So many moves of the principal variation are named. Naming takes time, and nobody reads further.
const NAMED_PLIES: usize = 11;

/// What a search found out about a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Report {
    analysis: Analysis,
    hint: Hint,
    chance: Chance,
    chances: Vec<(Cell, Chance)>,
    continuation: Vec<Cell>,
    tactics: Vec<Option<Tactic>>,
    /// The principal variations of other good moves, each beginning with its move.
    alternatives: Vec<Vec<Cell>>,
    depth: u8,
}

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    /// The move.
    pub cell: Cell,
    /// What is proved about it.
    pub value: Value,
    /// An estimate, unless the value is known.
    pub chance: Chance,
}

impl Report {
    pub(crate) fn new(searcher: &mut Searcher<'_>, seed: u64, meter: &mut Meter<'_>) -> Option<Self> {
        let is_proved = |searcher: &Searcher<'_>| searcher.proofs.analysis.value() != Some(Value::Unknown);
        let estimate = |searcher: &mut Searcher<'_>, meter: &mut Meter<'_>| {
            searcher.score(&searcher.proofs.analysis.best_moves(), MULTI_PV, seed, meter)
        };
        meter.share(60, |meter| searcher.proofs.prove_every_move(meter));
        if !is_proved(searcher) {
            estimate(searcher, meter);
        }
        let line = is_proved(searcher).then(|| proved_line(searcher, seed, meter));
        // Budget is left if there was nothing to estimate, or if alpha-beta stopped early at a forced result.
        let value = searcher.proofs.analysis.value();
        if meter.has_time() {
            meter.share(75, |meter| searcher.proofs.prove_every_move(meter));
        }
        if is_proved(searcher) {
            let line = line.filter(|_| searcher.proofs.analysis.value() == value);
            let line = line.unwrap_or_else(|| proved_line(searcher, seed, meter));
            Self::from_parts(searcher.proofs, &[], line)
        } else {
            let result = estimate(searcher, meter);
            Self::from_search(searcher.proofs, result)
        }
    }

    fn from_search(
        proofs: &ProofSearch,
        SearchResult { scores, variations, depth }: SearchResult,
    ) -> Option<Self> {
        let &(best, best_score) = scores.first()?;
        // The search may have stopped after searching the best move deeper than the rest, so their scores are
        // capped.
        let scores: Vec<(Cell, Score)> =
            scores.iter().map(|&(cell, score)| (cell, score.min(best_score))).collect();
        let best_first = scores.iter().map(|&(cell, _)| cell);
        let mut moves = best_first.chain(proofs.analysis.moves().iter().map(|&(cell, _)| cell));
        let line = match moves.find(|&cell| proofs.analysis.value_of(cell) == Some(Value::Draw)) {
            Some(tie) if best_score < 0 && tie != best => vec![tie],
            _ => variations.first()?.clone(),
        };
        Some(Self { alternatives: variations, depth, ..Self::from_parts(proofs, &scores, line)? })
    }

    fn from_parts(proofs: &ProofSearch, scores: &[(Cell, Score)], continuation: Vec<Cell>) -> Option<Self> {
        let analysis = proofs.analysis.clone();
        let chance_of = |cell| {
            let estimate = || {
                scores.iter().find(|&&(other, _)| other == cell).map(|&(_, score)| Chance::estimated(score))
            };
            Chance::proved(analysis.value_of(cell)?).or_else(estimate)
        };
        let best = *continuation.first()?;
        let chances =
            analysis.moves().iter().filter_map(|&(cell, _)| Some((cell, chance_of(cell)?))).collect();
        let value = analysis.value_of(best)?;
        let tactics =
            Tactic::along(&proofs.position, &continuation[..continuation.len().min(NAMED_PLIES)], value);
        let reason = tactics.first()?.as_ref().map_or(Reason::Best(value), |tactic| tactic.reason);
        Some(Self {
            chance: chance_of(best)?,
            hint: Hint { cell: best, reason },
            tactics,
            analysis,
            chances,
            continuation,
            alternatives: Vec::new(),
            depth: 0,
        })
    }

    /// Adds what another search proved about `cell`, and returns whether the best move is still the best.
    pub(crate) fn merge(&mut self, cell: Cell, proved: Value) -> bool {
        let known = self.analysis.value_of(cell);
        self.analysis.merge(cell, proved);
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

    /// The moves that have a chance, best first. The report's best move comes before others with the same
    /// chance.
    #[doc(hidden)]
    pub fn ranked(&self) -> impl Iterator<Item = RatedMove> {
        let rank = |&(cell, chance): &(Cell, Chance)| (chance, cell == self.best(), Reverse(cell));
        // Callers take only the first few, and a sort would add 2 KB to the page's download.
        let mut heap = BinaryHeap::from_iter(self.chances.iter().map(rank));
        std::iter::from_fn(move || heap.pop()).filter_map(|(chance, _, Reverse(cell))| {
            Some(RatedMove { cell, value: self.analysis.value_of(cell)?, chance })
        })
    }

    /// What the move at this index of the [principal variation](Self::continuation) does, if that has a name. Only
    /// the first 11 are looked at.
    pub fn tactic(&self, index: usize) -> Option<&Tactic> {
        self.tactics.get(index)?.as_ref()
    }

    /// The principal variation: the play that the search expects, beginning with the best move. On a solved
    /// board it runs to the end of the game.
    pub fn continuation(&self) -> &[Cell] {
        &self.continuation
    }
}
