//! Trying a finished game again from one of its mistakes.

use tictactoe_game::Series;

use crate::mode::Mode;
use crate::sitting::Sitting;

#[derive(Clone, Debug)]
pub(crate) struct Practice {
    pub(crate) sitting: Sitting,
    /// The practised position.
    pub(crate) start: Series,
    /// The game that it came from, review and all. It is never practice itself.
    pub(crate) beneath: Mode,
}

impl Practice {
    pub(crate) fn new(start: Series, from: Mode) -> Self {
        let beneath = if let Mode::Practice(earlier) = from { earlier.beneath } else { from };
        Self { sitting: Sitting::new(start.clone()), start, beneath }
    }

    /// Just before the mistake that followed `plies` moves or, if the computer made it, just after.
    /// `None` if that leaves nothing to play.
    pub(crate) fn start(reviewed: &Sitting, plies: usize) -> Option<Series> {
        reviewed.study.mistake(plies)?;
        let starts = [plies, plies + 1].map(|plies| reviewed.series().practice_from(plies));
        starts.into_iter().find(|start| Sitting::new(start.clone()).is_persons_turn())
    }
}
