//! Joins Ultimate's prover and its alpha-beta search.

use std::any::Any;
use std::mem::swap;

use tictactoe_game::Position;

use super::prover::{ProofTable, prove};
use super::search_board::UltimateSearchBoard;
use crate::Analysis;
use crate::analysis::Goal;
use crate::budget::Meter;
use crate::family::VariantEngine;
use crate::search::{CachedScorer, SearchRequest, SearchResult};

pub(super) struct UltimateEngine {
    position: Position,
    table: ProofTable,
}

impl UltimateEngine {
    pub(super) fn new(position: Position) -> Self {
        Self { position, table: ProofTable::default() }
    }
}

impl VariantEngine for UltimateEngine {
    fn is_solved(&self) -> bool {
        false
    }

    fn prove(&mut self, analysis: &mut Analysis, goal: Goal, meter: &mut Meter<'_>) {
        prove(&self.position, analysis, goal, &mut self.table, meter);
    }

    fn score(
        &self,
        cached: &mut CachedScorer,
        request: SearchRequest<'_>,
        meter: &mut Meter<'_>,
    ) -> SearchResult {
        cached.score(&self.position, UltimateSearchBoard::new, request, meter)
    }

    fn swap_tables(&mut self, other: &mut dyn Any) {
        if let Some(other) = other.downcast_mut::<Self>() {
            swap(&mut self.table, &mut other.table);
        }
    }
}
