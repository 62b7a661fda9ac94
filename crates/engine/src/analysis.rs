//! The one way into the searches: a position and a budget in, valued moves out.

use tictactoe_game::{Cell, Position, Rules};

use crate::budget::Meter;
use crate::{Budget, Value, exact, flat, random, ultimate};

/// Every legal move of a position, with what was proved about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    moves: Vec<(Cell, Value)>,
}

/// How much of a position the caller needs valued.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    EveryMove,
    /// The search may stop at a win.
    Position,
    /// The search may also stop when only one move is not lost.
    BestMove,
}

/// Values every legal move. A finished game has none.
pub fn analyze(position: &Position, budget: Budget<'_>) -> Analysis {
    Analysis::prove(position, Goal::EveryMove, &mut Meter::start(budget))
}

/// The value of the position alone, which is quicker to find than that of every move.
/// `None` if the game is over.
pub fn evaluate(position: &Position, budget: Budget<'_>) -> Option<Value> {
    value_of_position(position, &mut Meter::start(budget))
}

fn value_of_position(position: &Position, meter: &mut Meter<'_>) -> Option<Value> {
    position.to_move()?;
    match with_exact_budget(position.rules(), meter, |meter| exact::value(position, meter)) {
        Some(value) => Some(value),
        None => Analysis::prove(position, Goal::Position, meter).value(),
    }
}

pub(crate) const fn is_solved(rules: Rules) -> bool {
    rules.cell_count() <= if rules.is_misere() { 16 } else { 25 }
}

/// The exact solver always finishes a solved board. Elsewhere it leaves time for the other searches.
fn with_exact_budget<T>(rules: Rules, meter: &mut Meter<'_>, solve: impl FnOnce(&mut Meter<'_>) -> T) -> T {
    if is_solved(rules) { solve(&mut Meter::unlimited()) } else { meter.share(70, solve) }
}

impl Analysis {
    pub(crate) fn prove(position: &Position, goal: Goal, meter: &mut Meter<'_>) -> Self {
        let mut analysis =
            Self { moves: position.legal_moves().map(|cell| (cell, Value::Unknown)).collect() };
        if analysis.moves.is_empty() {
            return analysis;
        }
        if position.rules().is_ultimate() {
            ultimate::prove(position, &mut analysis, goal, meter);
        } else {
            with_exact_budget(position.rules(), meter, |meter| exact::prove(position, &mut analysis, meter));
            if !analysis.is_complete() {
                flat::prove(position, &mut analysis, goal, meter);
            }
        }
        analysis
    }

    /// The moves, in reading order.
    pub fn moves(&self) -> &[(Cell, Value)] {
        &self.moves
    }

    /// The value of playing `cell`, if that is legal.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|&&(other, _)| other == cell).map(|&(_, value)| value)
    }

    /// The value of the position, unless the game is over.
    pub fn value(&self) -> Option<Value> {
        let best = self.moves.iter().map(|&(_, value)| value).max_by_key(|value| value.rank())?;
        // An unproved move might win, so only a win stands while there is one.
        Some(if best.is_win() || self.is_complete() { best } else { Value::Unknown })
    }

    /// The value of playing `cell`, after spending `meter` on that move alone if it had none.
    pub(crate) fn look_closer(
        &mut self,
        position: &Position,
        cell: Cell,
        meter: &mut Meter<'_>,
    ) -> Option<Value> {
        if let Some((_, value)) = self.unproved().find(|&(other, _)| other == cell) {
            let mut next = position.clone();
            next.play(cell).ok()?;
            *value = value_of_position(&next, meter).map_or(Value::Unknown, Value::for_previous_move);
        }
        self.value_of(cell)
    }

    /// The moves that nothing proved is better than.
    pub(crate) fn best_moves(&self) -> Vec<Cell> {
        random::best(self.moves.iter().map(|&(cell, value)| (cell, value.rank())))
    }

    /// The moves with no value yet, for a search to fill in.
    pub(crate) fn unproved(&mut self) -> impl Iterator<Item = (Cell, &mut Value)> {
        self.moves
            .iter_mut()
            .filter(|(_, value)| *value == Value::Unknown)
            .map(|(cell, value)| (*cell, value))
    }

    pub(crate) fn reaches(&self, goal: Goal) -> bool {
        let is_won = self.value().is_some_and(Value::is_win);
        let is_forced = self.moves.iter().filter(|(_, value)| !value.is_loss()).count() <= 1;
        self.is_complete()
            || match goal {
                Goal::EveryMove => false,
                Goal::Position => is_won,
                Goal::BestMove => is_won || is_forced,
            }
    }

    fn is_complete(&self) -> bool {
        self.moves.iter().all(|&(_, value)| value != Value::Unknown)
    }
}
