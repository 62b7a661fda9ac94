//! What the coach makes of a report: who is ahead, and which cells are worth marking.

use tictactoe_board::{CoachNote, is_big};
use tictactoe_engine::{Chance, Report, Value};
use tictactoe_game::{Cell, Mark, Rules, Series, Side};

use super::advisor::Advisor;
use crate::analysis::state::Why;
use crate::common::PlayerName;

const MOST_ESTIMATES: usize = 3;
/// With more wins than this on a big board, only the soonest are marked.
const MOST_WINS: usize = 9;
/// Up to this percentage, nobody is called ahead.
const MOST_EVEN: u8 = 54;

/// The row that takes the rule's place while Coach is on or a hint is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachView {
    /// `None` until the search has answered, while the computer is to move, and while the status says it.
    pub standing: Option<Standing>,
    /// What the signs on the board mean, if there are any.
    pub legend: Option<Legend>,
    /// "Why?".
    pub can_explain: bool,
    /// Its answer is on the board.
    pub is_explaining: bool,
}

/// Who is ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// This player can force a win, in so many moves of their own.
    Wins(PlayerName, u8),
    /// Best play ties.
    Ties,
    /// This player has about this percentage of the points.
    Ahead(PlayerName, u8),
    /// The same, but it is too close to call.
    Even(PlayerName, u8),
}

/// Which signs the coach has drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    /// Proofs alone.
    Proofs,
    /// Estimates of this mark's chance, and perhaps proofs.
    Estimates(Mark),
    /// The same, but most cells lose and are left blank.
    FewEstimates(Mark),
    /// Proofs, but most cells lose and are left blank.
    FewProofs,
    /// Every cell loses, and only those that hold out longest are marked.
    AllLose,
    /// None, as "Why?" has the board.
    PrincipalVariation,
}

impl Standing {
    /// For a report on a position in which `mover` is to move, between the players of `series`.
    pub(in crate::analysis) fn of(report: &Report, series: &Series, mover: Side) -> Self {
        let name = |side| PlayerName::of(series, series.seat_of(side));
        let value = report.analysis().value().unwrap_or(Value::Unknown);
        let moves = value.winners_moves().unwrap_or_default();
        match value {
            Value::Win { .. } => Self::Wins(name(mover), moves),
            Value::Loss { .. } => Self::Wins(name(!mover), moves),
            Value::Draw => Self::Ties,
            Value::Unknown => Self::estimated(report.chance(), mover, series),
        }
    }

    fn estimated(chance: Chance, side: Side, series: &Series) -> Self {
        let (leader, chance) = if chance >= !chance { (side, chance) } else { (!side, !chance) };
        let name = PlayerName::of(series, series.seat_of(leader));
        match chance.percent() {
            percent @ ..=MOST_EVEN => Self::Even(name, percent),
            percent => Self::Ahead(name, percent),
        }
    }
}

impl Advisor<'_> {
    pub(in crate::analysis) fn coach_view(&self) -> Option<CoachView> {
        let session = self.session;
        let (shown, is_explaining) = (session.shown(), self.why() == Some(Why::Position));
        shown
            .position()
            .to_move()
            .filter(|_| self.has_coach || self.feedback.wants_hint() || is_explaining)?;
        let can_explain = self.can_explain();
        let report = self.report_on(&shown).filter(|_| can_explain && !is_explaining);
        Some(CoachView {
            standing: report.map(|report| Standing::of(report, session.series(), shown.position().turn())),
            legend: self
                .coaching()
                .map(|(_, legend)| legend)
                .or(is_explaining.then_some(Legend::PrincipalVariation)),
            can_explain,
            is_explaining,
        })
    }

    /// The coach's signs make way for an explanation.
    pub(in crate::analysis) fn coaching(&self) -> Option<(Vec<(Cell, CoachNote)>, Legend)> {
        let (shown, series) = (self.session.shown(), self.session.series());
        let report = self.report_on(&shown).filter(|_| self.is_coaching() && self.why().is_none())?;
        Some(notes(report, shown.rules(), series.mark(series.seat_of(shown.position().turn()))))
    }
}

fn notes(report: &Report, rules: Rules, mover: Mark) -> (Vec<(Cell, CoachNote)>, Legend) {
    let (moves, best) = (report.analysis().moves(), report.analysis().value());
    let count = |holds: fn(&Value) -> bool| moves.iter().filter(|(_, value)| holds(value)).count();
    let losses = count(|value| matches!(value, Value::Loss { .. }));
    let hides_losses = is_big(rules) && 2 * losses > moves.len();
    // A blank cell can stand for only one thing.
    let hides_wins =
        is_big(rules) && !hides_losses && count(|value| matches!(value, Value::Win { .. })) > MOST_WINS;
    let unproved = report.ranked().filter(|rated| rated.value == Value::Unknown);
    let estimates = Vec::from_iter(unproved.take(MOST_ESTIMATES).map(|rated| (rated.cell, rated.chance)));
    let note = |&(cell, value): &(Cell, Value)| {
        let estimate = estimates.iter().find(|&&(other, _)| other == cell);
        let note = match (value, estimate) {
            (Value::Unknown, Some((_, chance))) => CoachNote::Estimate(chance.percent()),
            (Value::Unknown, None) => hides_losses.then_some(CoachNote::Unrefuted)?,
            // When every move loses alike, marking them all would say nothing.
            (Value::Loss { .. }, _) if hides_losses && cell != report.best() => CoachNote::Unmarked(value),
            (Value::Win { .. }, _) if hides_wins && Some(value) != best => CoachNote::Unmarked(value),
            _ => CoachNote::Proved(value),
        };
        Some((cell, note))
    };
    let legend = match (estimates.first(), hides_losses) {
        (Some(_), false) => Legend::Estimates(mover),
        (Some(_), true) => Legend::FewEstimates(mover),
        (None, false) => Legend::Proofs,
        (None, true) if losses == moves.len() => Legend::AllLose,
        (None, true) => Legend::FewProofs,
    };
    (moves.iter().filter_map(note).collect(), legend)
}
