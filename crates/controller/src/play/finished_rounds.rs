//! Which rounds count as finished, as play, Undo and Redo move through the series.

use std::cmp::Ordering;

use tictactoe_game::Series;

use crate::common::GameSession;

/// A change to the list of finished rounds.
pub(crate) enum RoundChange {
    Keep(Series),
    Remove(Series),
}

/// A series, and where it stands in its undo chain.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    series: Series,
    later_steps: usize,
    /// Nobody has moved in any series that Redo leads to.
    is_latest: bool,
}

impl Snapshot {
    pub(super) fn of(session: &GameSession) -> Self {
        let chain = session.chain();
        let (later_steps, is_latest) = (chain.later.len(), !chain.has_later_play());
        Self { series: session.series().clone(), later_steps, is_latest }
    }

    /// A round is kept when a move ends it.
    pub(super) fn changes_by_play(&self, before: &Self) -> Vec<RoundChange> {
        // An earlier round whose end was undone is being played over, and must not count twice.
        let replaced = (!before.is_latest && self.is_latest).then(|| before.undone_ending()).flatten();
        let has_ended = before.series.outcome().is_none() && self.series.outcome().is_some();
        let ended = has_ended.then(|| RoundChange::Keep(self.series.clone()));
        replaced.map(RoundChange::Remove).into_iter().chain(ended).collect()
    }

    /// The latest round is off the list while it is on the board with its end undone. Rounds that Undo only passes
    /// through stay as they were played.
    pub(super) fn changes_by_step(&self, before: &Self) -> Vec<RoundChange> {
        match self.later_steps.cmp(&before.later_steps) {
            Ordering::Equal if self.is_latest => {
                let undone = RoundChange::Remove(before.series.clone());
                [undone].into_iter().chain(self.changes_by_play(before)).collect()
            }
            Ordering::Greater if before.is_latest => {
                Vec::from_iter(before.undone_ending().map(RoundChange::Keep))
            }
            Ordering::Less if self.is_latest => Vec::from_iter(self.undone_ending().map(RoundChange::Remove)),
            _ => Vec::new(),
        }
    }

    /// The round as it ended, if Undo has taken that end back.
    fn undone_ending(&self) -> Option<Series> {
        let mut round = Some(&self.series).filter(|series| series.can_redo())?.clone();
        while round.can_redo() {
            round.redo();
        }
        round.outcome().map(|_| round)
    }
}
