//! The series on either side of the one in play, so that Undo and Redo can step over a reset.
//!
//! A reset is any change that discards something, such as Restart. Each series holds its own moves, so Undo takes
//! a step of the chain only when it has no move to take back.

use tictactoe_game::Series;

/// How many resets Undo can go back through. "Play again" is one.
const MOST_STEPS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UndoChain {
    /// The next for Undo is last.
    pub(crate) earlier: Vec<Earlier>,
    /// The next for Redo is last.
    pub(crate) later: Vec<Later>,
}

/// A series as it was before a reset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Earlier {
    pub(crate) series: Series,
    /// How many moves the reset left on the board, as a Restart in practice does.
    pub(crate) kept: usize,
}

/// A series as it was when Undo took back the reset that began it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Later {
    pub(crate) series: Series,
    /// How many moves that reset left on the board.
    pub(crate) kept: usize,
    /// How many moves the series before it had at the reset.
    pub(crate) after: usize,
}

impl UndoChain {
    /// Notes that a reset has turned `before` into `after`.
    pub(crate) fn push(&mut self, before: Series, after: &Series) {
        self.later.clear();
        self.earlier.push(Earlier { series: before, kept: plies(after) });
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STEPS));
    }

    /// The series that Undo would bring back, unless `now` has a person's move to take back first.
    pub(crate) fn next_undo(&self, now: &Series) -> Option<&Series> {
        let Earlier { series, kept } = self.earlier.last()?;
        let mut undone = now.clone();
        undone.undo();
        (!now.can_undo() || plies(&undone) < *kept).then_some(series)
    }

    /// Takes one step back from `now`.
    pub(crate) fn undo(&mut self, now: &mut Series) {
        let is_reset = self.next_undo(now).is_some();
        let Some(Earlier { series, kept }) = self.earlier.pop_if(|_| is_reset) else { return now.undo() };
        let after = plies(&series);
        self.later.push(Later { series: std::mem::replace(now, series), kept, after });
    }

    /// Takes one step forward from `now`. Moves that were undone before a reset come first, unless play has gone on since.
    pub(crate) fn redo(&mut self, now: &mut Series) {
        let has_later_play = self.has_later_play();
        let is_reset = |later: &mut Later| !now.can_redo() || has_later_play && plies(now) >= later.after;
        let Some(Later { series, kept, .. }) = self.later.pop_if(is_reset) else { return now.redo() };
        self.earlier.push(Earlier { series: std::mem::replace(now, series), kept });
    }

    /// Whether Redo leads on to a series in which somebody has moved.
    pub(crate) fn has_later_play(&self) -> bool {
        self.later.iter().any(|later| later.series.can_redo())
    }

    pub(crate) fn series_mut(&mut self) -> impl Iterator<Item = &mut Series> {
        let earlier = self.earlier.iter_mut().map(|step| &mut step.series);
        earlier.chain(self.later.iter_mut().map(|step| &mut step.series))
    }
}

fn plies(series: &Series) -> usize {
    series.game().moves().len()
}
