//! All that the engine thinks of a position: proofs where it has them, and chances elsewhere.

use tictactoe_game::Cell;

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::inquiry::Inquiry;
use crate::scores::{Lead, Scores, share_of};
use crate::thinker::Thinker;
use crate::{Analysis, Value};

/// The most unproved moves that get a chance of their own.
const BREADTH: usize = 4;

/// The share of the points that the side to move can expect, where a tie is worth half a win.
///
/// Only a proved result is exactly 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u16);

impl Chance {
    const PARTS: u16 = 1000;

    /// From 0 to 1, in steps of a thousandth.
    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PARTS)
    }

    const fn proved(value: Value) -> Option<Self> {
        match value {
            Value::Win { .. } => Some(Self(Self::PARTS)),
            Value::Draw => Some(Self(Self::PARTS / 2)),
            Value::Loss { .. } => Some(Self(0)),
            Value::Unknown => None,
        }
    }

    fn estimated(lead: Lead) -> Self {
        Self(((share_of(lead) * f32::from(Self::PARTS)).round() as u16).clamp(1, Self::PARTS - 1))
    }
}

/// What a search found out about a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    analysis: Analysis,
    best: Cell,
    chance: Chance,
    chances: Vec<(Cell, Chance)>,
    continuation: Vec<Cell>,
}

impl Report {
    pub(crate) fn new(thinker: &mut Thinker<'_>, seed: u64, meter: &mut Meter<'_>) -> Option<Self> {
        let is_proved = |thinker: &Thinker<'_>| thinker.inquiry.analysis.value() != Some(Value::Unknown);
        let estimate = |thinker: &mut Thinker<'_>, meter: &mut Meter<'_>| {
            thinker.score(&thinker.inquiry.analysis.best_moves(), BREADTH, seed, meter)
        };
        meter.share(60, |meter| thinker.inquiry.prove(Goal::EveryMove, meter));
        if !is_proved(thinker) {
            estimate(thinker, meter);
        }
        // Time is left if there was nothing to estimate, or the estimates saw the end.
        if meter.has_time() {
            meter.share(75, |meter| thinker.inquiry.prove(Goal::EveryMove, meter));
        }
        let analysis = thinker.inquiry.analysis.clone();
        if is_proved(thinker) {
            Self::of(analysis, &[], proved_line(thinker, seed, meter))
        } else {
            Self::estimated(analysis, estimate(thinker, meter))
        }
    }

    fn estimated(analysis: Analysis, Scores { leads, replies }: Scores) -> Option<Self> {
        let &(favourite, most) = leads.first()?;
        // The search may have stopped after looking deeper at the favourite than at the rest.
        let leads: Vec<(Cell, Lead)> = leads.iter().map(|&(cell, lead)| (cell, lead.min(most))).collect();
        let line = match analysis.moves().iter().find(|&&(_, value)| value == Value::Draw) {
            Some(&(tie, _)) if most < 0 => vec![tie],
            _ => [favourite].into_iter().chain(replies).collect(),
        };
        Self::of(analysis, &leads, line)
    }

    fn of(analysis: Analysis, leads: &[(Cell, Lead)], continuation: Vec<Cell>) -> Option<Self> {
        let chance_of = |cell| {
            let estimate =
                || leads.iter().find(|&&(other, _)| other == cell).map(|&(_, lead)| Chance::estimated(lead));
            Chance::proved(analysis.value_of(cell)?).or_else(estimate)
        };
        let best = *continuation.first()?;
        let chances =
            analysis.moves().iter().filter_map(|&(cell, _)| Some((cell, chance_of(cell)?))).collect();
        Some(Self { chance: chance_of(best)?, analysis, best, chances, continuation })
    }

    /// What was proved about each move.
    pub const fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The move with the highest chance.
    pub const fn best(&self) -> Cell {
        self.best
    }

    /// The chance of the side to move, which is that of its best move.
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// The mover's chance after playing `cell`, if that move was proved or scored.
    pub fn chance_of(&self, cell: Cell) -> Option<Chance> {
        self.chances.iter().find(|&&(other, _)| other == cell).map(|&(_, chance)| chance)
    }

    /// The play that the search expects, beginning with the best move. On a solved board it runs to the end.
    pub fn continuation(&self) -> &[Cell] {
        &self.continuation
    }
}

/// Best play from a position whose value is proved, for as long as each next position's can be too.
fn proved_line(thinker: &mut Thinker<'_>, seed: u64, meter: &mut Meter<'_>) -> Vec<Cell> {
    // The value is settled, so the network's first choice among the moves that keep it will do.
    let choose = |thinker: &mut Thinker<'_>, meter: &mut Meter<'_>| {
        meter.share(0, |meter| thinker.prefer(seed, meter))
    };
    let (mut position, mut value) = (thinker.inquiry.position.clone(), thinker.inquiry.analysis.value());
    let mut line = Vec::from_iter(choose(thinker, meter));
    thinker.inquiry.free_tables();
    while let Some(mut next) =
        line.last().and_then(|&cell| position.play(cell).ok()).and_then(|()| Inquiry::new(&position))
    {
        meter.share(50, |meter| next.prove(Goal::Position, meter));
        let earlier = std::mem::replace(&mut value, next.analysis.value());
        let is_on_course = match (earlier, value) {
            (Some(Value::Win { plies: bound }), Some(Value::Loss { plies }))
            | (Some(Value::Loss { plies: bound }), Some(Value::Win { plies })) => plies < bound,
            _ => value == Some(Value::Draw),
        };
        match is_on_course.then(|| choose(&mut Thinker { inquiry: &mut next, scorer: thinker.scorer }, meter))
        {
            Some(Some(cell)) => line.push(cell),
            _ => break,
        }
    }
    line
}
