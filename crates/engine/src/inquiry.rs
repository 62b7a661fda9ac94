//! Proving things about one position. It can stop anywhere, and go on from there later.

use tictactoe_game::{Cell, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::expert::Expert;
use crate::kind::Kind;
use crate::{Analysis, Value};

pub(crate) struct Inquiry {
    pub(crate) position: Position,
    pub(crate) expert: Box<dyn Expert>,
    pub(crate) analysis: Analysis,
    /// Best play to the end, once that is known for the value that the position has.
    pub(crate) proved_line: Option<(Value, Vec<Cell>)>,
}

impl Inquiry {
    /// `None` if the game is over.
    pub(crate) fn new(position: &Position) -> Option<Self> {
        let expert = position.to_move().and(Kind::of(position))?.expert();
        Some(Self {
            position: position.clone(),
            expert,
            analysis: Analysis::new(position),
            proved_line: None,
        })
    }

    pub(crate) fn prove(&mut self, goal: Goal, meter: &mut Meter<'_>) {
        self.expert.prove(&mut self.analysis, goal, meter);
    }

    /// The value of the position alone, which is quicker to find than that of every move.
    pub(crate) fn value(&mut self, meter: &mut Meter<'_>) -> Value {
        self.expert.value(meter).unwrap_or_else(|| {
            self.prove(Goal::Position, meter);
            self.analysis.value().unwrap_or(Value::Unknown)
        })
    }

    /// Runs `work` on an inquiry into a later position of the same game, unless that is over.
    ///
    /// It borrows the tables, so it need not prove again what this one did. Two sets of full tables would
    /// also pass the limit on memory.
    pub(crate) fn look_ahead<T>(&mut self, later: &Position, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let mut next = Self::new(later)?;
        self.expert.swap_tables(&mut *next.expert);
        let result = work(&mut next);
        self.expert.swap_tables(&mut *next.expert);
        Some(result)
    }
}
