//! Playing a game on from one of its positions, with nothing at stake.

use tictactoe_game::{Level, Seat, Series, Side};

use crate::mode::Mode;
use crate::sitting::Sitting;
use crate::study::Panel;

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
    pub(crate) fn at_mistake(reviewed: &Sitting, plies: usize) -> Option<Series> {
        reviewed
            .series()
            .game()
            .moves()
            .get(plies)
            .filter(|_| reviewed.study.panel() == Some(Panel::Review))?;
        let starts = [plies, plies + 1].map(|plies| reviewed.series().practice_from(plies));
        starts.into_iter().find(|start| Sitting::new(start.clone()).is_persons_turn())
    }

    /// Whether two people have yet to show that there are two of them.
    pub(crate) fn may_be_alone(&self) -> bool {
        let series = self.sitting.series();
        let has_just_begun = series.game().moves().len() <= self.start.game().moves().len() + 1;
        has_just_begun && series.settings().computer.is_none() && series.outcome().is_none()
    }

    /// The board stays as it is. A computer that joins takes the side that did not begin the practice.
    pub(crate) fn choose_opponent(&mut self, level: Option<Level>) {
        let beginner = Side::after(self.start.game().moves().len());
        let is_joining = level.is_some() && self.start.settings().computer.is_none();
        let person =
            if is_joining || self.start.seat_of(beginner) == Seat::Left { beginner } else { !beginner };
        self.start = self.start.facing(person, level);
        let mut chain = self.sitting.chain().clone();
        chain.series_mut().for_each(|series| *series = series.facing(person, level));
        self.sitting.adopt(self.sitting.series().facing(person, level), chain);
    }
}
