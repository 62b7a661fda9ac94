//! Which of the searches for Ultimate answers each question.

use std::any::Any;
use std::mem::swap;

use tictactoe_game::Cell;

use super::arena::UltimateArena;
use super::glance::tactic;
use super::prover::{Notes, prove};
use crate::analysis::Goal;
use crate::budget::Meter;
use crate::expert::Expert;
use crate::kind::Lasting;
use crate::lookahead::Lookahead;
use crate::scores::{KeptScorer, Question, Scorer, Scores};
use crate::{Analysis, Reason};

pub(crate) struct UltimateExpert {
    position: Lasting,
    notes: Notes,
}

/// `weights` stand in for those that are built in.
pub(crate) fn scorer(weights: Option<&[u8]>) -> Box<dyn Scorer> {
    Box::new(Lookahead::new(UltimateArena::new(weights)))
}

impl UltimateExpert {
    pub(crate) fn new(position: Lasting) -> Self {
        Self { position, notes: Notes::default() }
    }
}

impl Expert for UltimateExpert {
    fn is_solved(&self) -> bool {
        false
    }

    fn prove(&mut self, analysis: &mut Analysis, goal: Goal, meter: &mut Meter<'_>) {
        prove(&self.position, analysis, goal, &mut self.notes, meter);
    }

    fn tactic(&self, cell: Cell) -> Option<Reason> {
        tactic(&self.position, cell)
    }

    fn score(&self, kept: &mut KeptScorer, question: Question<'_>, meter: &mut Meter<'_>) -> Scores {
        kept.or_make(self.position.rules(), || scorer(None)).score(&self.position, question, meter)
    }

    fn swap_tables(&mut self, other: &mut dyn Any) {
        if let Some(other) = other.downcast_mut::<Self>() {
            swap(&mut self.notes, &mut other.notes);
        }
    }
}
