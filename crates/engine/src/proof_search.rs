//! The proof search for one position. It can stop at any point, and resume later.

use tictactoe_game::{Cell, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::family::VariantEngine;
use crate::{Analysis, Value, families};

pub(crate) struct ProofSearch {
    pub(crate) position: Position,
    pub(crate) engine: Box<dyn VariantEngine>,
    pub(crate) analysis: Analysis,
    /// Alpha-beta has found a win, so one is worth looking for among quiet moves too.
    pub(crate) expects_win: bool,
    /// Principal variations to the end of the game, each cached with the value that it was found for.
    pub(crate) proved_lines: Vec<(Value, Vec<Cell>)>,
}

impl ProofSearch {
    /// `None` if the game is over.
    pub(crate) fn new(position: &Position) -> Option<Self> {
        position.to_move()?;
        Some(Self {
            position: position.clone(),
            engine: families::engine(position),
            analysis: Analysis::new(position),
            expects_win: false,
            proved_lines: Vec::new(),
        })
    }

    pub(crate) fn prove(&mut self, goal: Goal, meter: &mut Meter<'_>) {
        self.engine.prove(&mut self.analysis, goal, meter);
    }

    /// Proves what it can about every move. A result is shortened first, since that is what a player is told.
    pub(crate) fn prove_every_move(&mut self, meter: &mut Meter<'_>) {
        if self.expects_win {
            meter.share(60, |meter| self.shorten(meter));
        }
        self.prove(Goal::Position, meter);
        meter.share(70, |meter| self.shorten(meter));
        self.prove(Goal::EveryMove, meter);
    }

    pub(crate) fn shorten(&mut self, meter: &mut Meter<'_>) {
        if self.expects_win || matches!(self.analysis.value(), Some(Value::Win { .. } | Value::Loss { .. })) {
            self.engine.shorten(&mut self.analysis, meter);
        }
    }

    /// The value of the position alone, which is quicker to find than that of every move.
    pub(crate) fn value(&mut self, meter: &mut Meter<'_>) -> Value {
        self.engine.value(meter).unwrap_or_else(|| {
            self.prove(Goal::Position, meter);
            self.analysis.value().unwrap_or(Value::Unknown)
        })
    }

    /// Runs `work` on a proof search for a later position of the same game. `None` if the game is over there.
    ///
    /// That search borrows this one's hash tables, so it need not repeat any proof. A second set of full
    /// tables would also exceed the memory limit.
    pub(crate) fn with_later_position<T>(
        &mut self,
        later: &Position,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let mut next = Self::new(later)?;
        self.engine.swap_tables(&mut *next.engine);
        let result = work(&mut next);
        self.engine.swap_tables(&mut *next.engine);
        Some(result)
    }
}
