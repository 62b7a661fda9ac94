//! Proving things about one position. It can stop anywhere, and go on from there later.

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
}

impl Inquiry {
    /// `None` if the game is over.
    pub(crate) fn new(position: &Position) -> Option<Self> {
        let kind = position.to_move().and(Kind::of(position.rules()))?;
        let (analysis, provers) = (Analysis::new(position), Provers::new(position, kind));
        Some(Self { position: position.clone(), kind, analysis, provers })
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

    /// The value of playing `cell`, after spending `meter` on that move alone if it had none.
    pub(crate) fn look_closer(&mut self, cell: Cell, meter: &mut Meter<'_>) -> Option<Value> {
        if self.analysis.value_of(cell)? == Value::Unknown {
            let mut next = self.position.clone();
            next.play(cell).ok()?;
            self.free_tables();
            let found =
                Self::new(&next).map_or(Value::Unknown, |mut next| next.value(meter).for_previous_move());
            self.analysis
                .unproved()
                .filter(|&(other, _)| other == cell)
                .for_each(|(_, value)| *value = found);
        }
        self.analysis.value_of(cell)
    }

    /// For use before another inquiry begins, as two sets of full tables would pass the limit on memory.
    pub(crate) fn free_tables(&mut self) {
        self.provers = Provers::new(&self.position, self.kind);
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
