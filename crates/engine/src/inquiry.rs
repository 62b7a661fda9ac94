//! Proving things about one position. It can stop anywhere, and go on from there later.

use std::mem::swap;

use tictactoe_game::{Cell, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::exact::Exact;
use crate::kind::{Kind, Line};
use crate::{Analysis, Value, flat, ultimate};

pub(crate) struct Inquiry {
    pub(crate) position: Position,
    pub(crate) kind: Kind,
    pub(crate) analysis: Analysis,
    /// Best play to the end, once that is known for the value that the position has.
    pub(crate) proved_line: Option<(Value, Vec<Cell>)>,
    provers: Provers,
}

enum Provers {
    Flat { line: Line, exact: Option<Box<Exact>>, threats: flat::Notes },
    Ultimate(ultimate::Notes),
}

impl Provers {
    fn new(position: &Position, kind: Kind) -> Self {
        match kind {
            Kind::Flat(line) => Self::Flat {
                line,
                exact: Exact::new(position, line).map(Box::new),
                threats: flat::Notes::default(),
            },
            Kind::Ultimate => Self::Ultimate(ultimate::Notes::default()),
        }
    }

    fn swap_tables(&mut self, other: &mut Self) {
        match (self, other) {
            (Self::Flat { threats, .. }, Self::Flat { threats: theirs, .. }) => swap(threats, theirs),
            (Self::Ultimate(notes), Self::Ultimate(theirs)) => swap(notes, theirs),
            (Self::Flat { .. } | Self::Ultimate(_), _) => {}
        }
    }
}

impl Inquiry {
    /// `None` if the game is over.
    pub(crate) fn new(position: &Position) -> Option<Self> {
        let kind = position.to_move().and(Kind::of(position.rules()))?;
        let (analysis, provers) = (Analysis::new(position), Provers::new(position, kind));
        Some(Self { position: position.clone(), kind, analysis, proved_line: None, provers })
    }

    pub(crate) const fn is_solved(&self) -> bool {
        self.kind.is_solved(self.position.rules())
    }

    /// The percentage of a move's time that is best spent on proofs, before any estimates.
    pub(crate) const fn worth_of_proofs(&self) -> u64 {
        match self.provers {
            Provers::Flat { exact: Some(_), .. } => 60,
            // The searches that estimate find most forced wins by themselves.
            Provers::Flat { exact: None, .. } | Provers::Ultimate(_) => 5,
        }
    }

    pub(crate) fn prove(&mut self, goal: Goal, meter: &mut Meter<'_>) {
        let is_solved = self.is_solved();
        let Self { position, analysis, provers, .. } = self;
        match provers {
            Provers::Flat { line, exact, threats } => {
                if let Some(exact) = exact {
                    with_exact_budget(is_solved, meter, |meter| exact.prove(analysis, meter));
                }
                if !analysis.is_complete() {
                    flat::prove(position, *line, analysis, goal, threats, meter);
                }
            }
            Provers::Ultimate(notes) => ultimate::prove(position, analysis, goal, notes, meter),
        }
    }

    /// The value of the position alone, which is quicker to find than that of every move.
    pub(crate) fn value(&mut self, meter: &mut Meter<'_>) -> Value {
        let is_solved = self.is_solved();
        if let Provers::Flat { exact: Some(exact), .. } = &mut self.provers
            && let Some(value) = with_exact_budget(is_solved, meter, |meter| exact.value(meter))
        {
            return value;
        }
        self.prove(Goal::Position, meter);
        self.analysis.value().unwrap_or(Value::Unknown)
    }

    /// Runs `work` on an inquiry into a later position of the same game, unless that is over.
    ///
    /// It borrows the tables, so it need not prove again what this one did. Two sets of full tables would
    /// also pass the limit on memory.
    pub(crate) fn look_ahead<T>(&mut self, later: &Position, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let mut next = Self::new(later)?;
        if let Provers::Flat { line, exact: Some(exact), .. } = &mut self.provers {
            // Its tables are for one position.
            **exact = Exact::new(&self.position, *line)?;
        }
        self.provers.swap_tables(&mut next.provers);
        let result = work(&mut next);
        self.provers.swap_tables(&mut next.provers);
        Some(result)
    }
}

/// The exact solver always finishes a solved board. Elsewhere it leaves time for the other searches.
fn with_exact_budget<T>(
    is_solved: bool,
    meter: &mut Meter<'_>,
    solve: impl FnOnce(&mut Meter<'_>) -> T,
) -> T {
    if is_solved { solve(&mut Meter::unlimited()) } else { meter.share(70, solve) }
}
