//! Which of the searches for a flat board answers each question.

use std::any::Any;
use std::mem::swap;

use tictactoe_game::{Cell, Rules};

use super::Line;
use super::prove::prove;
use super::shapes::FlatArena;
use super::tactic::tactic;
use super::threats::Notes;
use crate::analysis::Goal;
use crate::budget::Meter;
use crate::exact::{Exact, best_traps};
use crate::expert::{Expert, USUAL_WORTH_OF_PROOFS};
use crate::kind::Lasting;
use crate::lookahead::Lookahead;
use crate::scores::{KeptScorer, Question, Scorer, Scores};
use crate::{Analysis, Reason, Value};

pub(crate) struct FlatExpert {
    position: Lasting,
    line: Line,
    /// `None` if the position is too big for it.
    exact: Option<Box<Exact>>,
    threats: Notes,
}

/// `weights` stand in for those that are built in.
pub(crate) fn scorer(rules: Rules, line: Line, weights: Option<&[u8]>) -> Box<dyn Scorer> {
    Box::new(Lookahead::new(FlatArena::new(rules, line, weights)))
}

impl FlatExpert {
    pub(crate) fn new(position: Lasting, line: Line) -> Self {
        Self { exact: Exact::new(&position, line).map(Box::new), position, line, threats: Notes::default() }
    }

    /// The exact solver always finishes a solved board. Elsewhere it leaves time for the other searches.
    fn solve<T>(
        &mut self,
        meter: &mut Meter<'_>,
        work: impl FnOnce(&mut Exact, &mut Meter<'_>) -> T,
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

impl Expert for FlatExpert {
    fn is_solved(&self) -> bool {
        let most_cells = match self.line {
            Line::Wins => 25,
            Line::Loses => 16,
        };
        self.position.rules().cell_count() <= most_cells
    }

    fn prove(&mut self, analysis: &mut Analysis, goal: Goal, meter: &mut Meter<'_>) {
        self.solve(meter, |exact, meter| exact.prove(analysis, meter));
        if !analysis.is_complete() {
            prove(&self.position, self.line, analysis, goal, &mut self.threats, meter);
        }
    }

    fn tactic(&self, cell: Cell) -> Option<Reason> {
        match self.line {
            Line::Wins => tactic(&self.position, cell),
            Line::Loses => None,
        }
    }

    fn traps(&self, equals: &[Cell]) -> Vec<Cell> {
        best_traps(&self.position, self.line, equals)
    }

    fn score(&self, kept: &mut KeptScorer, question: Question<'_>, meter: &mut Meter<'_>) -> Scores {
        let rules = self.position.rules();
        kept.or_make(rules, || scorer(rules, self.line, None)).score(&self.position, question, meter)
    }

    fn value(&mut self, meter: &mut Meter<'_>) -> Option<Value> {
        self.solve(meter, Exact::value)?
    }

    fn worth_of_proofs(&self) -> u64 {
        if self.exact.is_some() { 60 } else { USUAL_WORTH_OF_PROOFS }
    }

    fn swap_tables(&mut self, other: &mut dyn Any) {
        if let Some(exact) = &mut self.exact {
            exact.forget();
        }
        if let Some(other) = other.downcast_mut::<Self>() {
            swap(&mut self.threats, &mut other.threats);
        }
    }
}
