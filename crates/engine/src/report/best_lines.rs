//! The few best moves of a report, each with the play that follows it (multi-PV).

use std::cmp::Reverse;

use tictactoe_game::Cell;

use super::{RatedMove, Report};
use crate::budget::Meter;
use crate::proved_line::proved_line_after;
use crate::searcher::Searcher;
use crate::{Chance, Value};

const BEST_LINES: usize = 3;
/// A report keeps the rest of its budget for the lines after the first.
const PERCENT_FOR_BEST_MOVE: u64 = 90;

/// A good move, what it is worth to the side that makes it, and the play that the search expects.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestLine {
    /// The move, and then the play. It is never empty.
    pub moves: Vec<Cell>,
    /// What is proved about the move.
    pub value: Value,
    /// An estimate, unless the value is known.
    pub chance: Chance,
}

impl Report {
    /// The three best moves, best first, or as many as have a proof or a chance.
    ///
    /// [`Engine::report_with_lines`](crate::Engine::report_with_lines) searches for all three. In any other report on a
    /// proved position, those after the first may be missing or have no play.
    pub fn best_lines(&self) -> Vec<BestLine> {
        let line = |RatedMove { cell, value, chance }| {
            let mut known = [&self.continuation].into_iter().chain(&self.alternatives);
            let moves = known.find(|line| line.first() == Some(&cell)).cloned().unwrap_or_else(|| vec![cell]);
            BestLine { moves, value, chance }
        };
        self.best_moves().into_iter().map(line).collect()
    }

    /// How many plies deep the search behind its estimates was. `None` if it has none.
    pub fn depth(&self) -> Option<u8> {
        Some(self.depth).filter(|&depth| depth > 0)
    }

    /// A proved loss is not among them while a move that may hold has yet to be scored.
    fn best_moves(&self) -> Vec<RatedMove> {
        let has_unscored = self.analysis.moves().iter().any(|&(cell, _)| self.chance_of(cell).is_none());
        let mut rest = Vec::from_iter(self.ranked().filter(|rated| !(has_unscored && rated.value.is_loss())));
        let merit = |rated: &RatedMove| (rated.cell == self.best(), rated.value.rank(), rated.chance);
        let take_best = || {
            let place = (0..rest.len()).min_by_key(|&place| Reverse(merit(&rest[place])))?;
            Some(rest.remove(place))
        };
        std::iter::from_fn(take_best).take(BEST_LINES).collect()
    }

    pub(crate) fn with_lines(searcher: &mut Searcher<'_>, seed: u64, meter: &mut Meter<'_>) -> Option<Self> {
        let mut report = meter.share(PERCENT_FOR_BEST_MOVE, |meter| Self::new(searcher, seed, meter))?;
        let wins = report.analysis.moves().iter().filter(|(_, value)| value.is_win()).count();
        if (1..BEST_LINES).contains(&wins) {
            meter.share(60, |meter| report.estimate_the_rest(searcher, BEST_LINES - wins, seed, meter));
        }
        for RatedMove { cell, value, .. } in report.best_moves().into_iter().skip(1) {
            if value != Value::Unknown {
                report
                    .alternatives
                    .insert(0, meter.share(60, |meter| proved_line_after(searcher, cell, seed, meter)));
            }
        }
        Some(report)
    }

    /// Scores the best few unproved moves, which a report on a proved win has not looked at.
    fn estimate_the_rest(
        &mut self,
        searcher: &mut Searcher<'_>,
        count: usize,
        seed: u64,
        meter: &mut Meter<'_>,
    ) {
        let unproved = self.analysis.moves().iter().filter(|(_, value)| *value == Value::Unknown);
        let moves = Vec::from_iter(unproved.map(|&(cell, _)| cell));
        if !moves.is_empty() {
            let result = searcher.score(&moves, count, seed, meter);
            self.chances.extend(result.scores.iter().map(|&(cell, score)| (cell, Chance::estimated(score))));
            (self.alternatives, self.depth) = (result.variations, result.depth);
        }
    }
}
