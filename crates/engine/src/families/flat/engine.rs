//! Chooses between the exact solver, the threat search and alpha-beta on a flat board.

use std::any::Any;
use std::mem::swap;

use tictactoe_game::{Cell, Position};

use super::board::LineBoard;
use super::exact::{ExactSolver, best_traps};
use super::lines::LineRule;
use super::prover::prove;
use super::search_board::FlatSearchBoard;
use super::shortest::shorten;
use super::threat_search::ThreatTables;
use super::win_in_n::FlatWinInN;
use crate::analysis::Goal;
use crate::budget::Meter;
use crate::family::{DEFAULT_PROOF_PERCENT, VariantEngine};
use crate::search::{CachedScorer, SearchRequest, SearchResult};
use crate::util::square::cell;
use crate::{Analysis, Value};

pub(super) struct FlatEngine {
    position: Position,
    line_rule: LineRule,
    /// `None` if the position is too big for the exact solver, or is under a rule that it does not know.
    exact: Option<Box<ExactSolver>>,
    threat_tables: ThreatTables,
    /// Made when a result is first shortened.
    win_in_n: Option<Box<FlatWinInN>>,
}

impl FlatEngine {
    pub(super) fn new(position: Position, line_rule: LineRule) -> Self {
        Self {
            exact: ExactSolver::new(&position, line_rule).map(Box::new),
            position,
            line_rule,
            threat_tables: ThreatTables::default(),
            win_in_n: None,
        }
    }

    /// Runs the exact solver: with no limit on a solved board, and elsewhere leaving time for the threat
    /// search.
    fn solve<T>(
        &mut self,
        meter: &mut Meter<'_>,
        work: impl FnOnce(&mut ExactSolver, &mut Meter<'_>) -> T,
    ) -> Option<T> {
        let is_solved = self.is_solved();
        let exact = self.exact.as_mut()?;
        Some(if is_solved {
            work(exact, &mut Meter::unlimited())
        } else {
            meter.share(70, |meter| work(exact, meter))
        })
    }
}

impl VariantEngine for FlatEngine {
    fn is_solved(&self) -> bool {
        self.line_rule.is_solved(self.position.rules())
    }

    fn prove(&mut self, analysis: &mut Analysis, goal: Goal, meter: &mut Meter<'_>) {
        self.solve(meter, |exact, meter| exact.prove(analysis, meter));
        if !analysis.is_complete() {
            prove(&self.position, self.line_rule, analysis, goal, &mut self.threat_tables, meter);
        }
    }

    fn shorten(&mut self, analysis: &mut Analysis, meter: &mut Meter<'_>) {
        // Where a mark can hurt its owner the prover is too slow, and a solved board's counts are exact already.
        if self.line_rule == LineRule::Wins && !self.is_solved() {
            let prover = self
                .win_in_n
                .get_or_insert_with(|| Box::new(FlatWinInN::new(&self.position, self.line_rule)));
            let _ = shorten(prover, &self.position, analysis, meter);
        }
    }

    fn threats(&self) -> Option<Vec<Cell>> {
        let opponent = !self.position.to_move().filter(|_| self.line_rule != LineRule::Loses)?;
        let squares = LineBoard::new(&self.position, self.line_rule).cells_lacking(opponent, 1);
        Some(squares.iter().filter_map(|square| cell(self.position.rules(), square)).collect())
    }

    fn traps(&self, equals: &[Cell]) -> Vec<Cell> {
        best_traps(&self.position, self.line_rule, equals)
    }

    fn score(
        &self,
        cached: &mut CachedScorer,
        request: SearchRequest<'_>,
        meter: &mut Meter<'_>,
    ) -> SearchResult {
        let board = |weights| FlatSearchBoard::new(self.position.rules(), self.line_rule, weights);
        cached.score(&self.position, board, request, meter)
    }

    fn value(&mut self, meter: &mut Meter<'_>) -> Option<Value> {
        self.solve(meter, ExactSolver::value)?
    }

    fn proof_percent(&self) -> u64 {
        if self.exact.is_some() { 60 } else { DEFAULT_PROOF_PERCENT }
    }

    fn swap_tables(&mut self, other: &mut dyn Any) {
        let Some(other) = other.downcast_mut::<Self>() else { return };
        swap(&mut self.threat_tables, &mut other.threat_tables);
        if let (Some(exact), Some(other)) = (&mut self.exact, &mut other.exact) {
            exact.swap_tables(other);
        }
    }
}
