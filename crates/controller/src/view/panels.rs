//! The move list and the review.

use tictactoe_engine::Mistake;
use tictactoe_game::{Cell, Mark, Series, Side};

use crate::PlayerName;
use crate::practice::Practice;
use crate::sitting::Sitting;

/// A position to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveEntry {
    /// How many moves it has.
    pub plies: usize,
    /// The last of them.
    pub played: Option<(Cell, Mark)>,
}

/// The review of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// The mistakes found so far, earliest first.
    pub findings: Vec<Finding>,
    /// How many moves have been judged.
    pub judged: usize,
    /// How many there are.
    pub total: usize,
    /// Whether more will be.
    pub progress: ReviewProgress,
}

/// How a review stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewProgress {
    /// It is judging a move.
    Running,
    /// It can go on from where it is.
    Stopped,
    /// Every move is judged.
    Complete,
}

/// A mistake, and what can be done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How many moves came before it.
    pub plies: usize,
    /// Who made it.
    pub name: PlayerName,
    /// What it was.
    pub mistake: Mistake,
    /// "Try again".
    pub can_try_again: bool,
}

impl MoveEntry {
    pub(super) fn all(series: &Series) -> Vec<Self> {
        let moves = series.game().moves().iter().enumerate();
        let played =
            moves.map(|(index, &cell)| Some((cell, series.mark(series.seat_of(Side::after(index))))));
        [None].into_iter().chain(played).enumerate().map(|(plies, played)| Self { plies, played }).collect()
    }
}

impl ReviewView {
    pub(super) fn of(sitting: &Sitting) -> Self {
        let (series, study) = (sitting.series(), &sitting.study);
        let (judged, total) = (study.verdicts().len(), series.game().moves().len());
        let finding = |plies: usize| {
            Some(Finding {
                plies,
                mistake: study.mistake(plies)?,
                name: PlayerName::of(series, series.seat_of(Side::after(plies))),
                can_try_again: Practice::start(sitting, plies).is_some(),
            })
        };
        let progress = if study.is_reviewing(series.game()) {
            ReviewProgress::Running
        } else if judged < total {
            ReviewProgress::Stopped
        } else {
            ReviewProgress::Complete
        };
        Self { findings: (0..judged).filter_map(finding).collect(), judged, total, progress }
    }
}
