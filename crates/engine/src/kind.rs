//! Which module plays a rule set. Nothing else in this crate asks for its variant.

use std::ops::Deref;

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Variant};

use crate::countdown::Countdown;
use crate::expert::Expert;
use crate::flat::{self, FlatCountdown, FlatExpert, Line};
use crate::quick::Quick;
use crate::ultimate::{self, UltimateCountdown, UltimateExpert};
use crate::vanishing::{self, VanishingExpert};

/// A position, in the type that its family of games takes.
pub(crate) enum Kind {
    /// One grid, on which marks stay until a line is made.
    Flat(Lasting, Line),
    Ultimate(Lasting),
    Vanishing(Position),
}

/// A position in which every mark stays, so that its plies count its marks and no position can come twice.
///
/// The provers and the estimates rely on that, and take nothing else. Only [`Kind::of`] can make one.
pub(crate) struct Lasting(Position);

impl Deref for Lasting {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.0
    }
}

impl Kind {
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let lasting = || Lasting(position.clone());
        match position.rules().variant() {
            Variant::Standard => Some(Self::Flat(lasting(), Line::Wins)),
            Variant::Misere => Some(Self::Flat(lasting(), Line::Loses)),
            Variant::Ultimate => Some(Self::Ultimate(lasting())),
            Variant::Vanishing => Some(Self::Vanishing(position.clone())),
        }
    }

    pub(crate) fn expert(self) -> Box<dyn Expert> {
        match self {
            Self::Flat(position, line) => Box::new(FlatExpert::new(position, line)),
            Self::Ultimate(position) => Box::new(UltimateExpert::new(position)),
            Self::Vanishing(position) => Box::new(VanishingExpert::new(position)),
        }
    }

    /// Roughly, in a browser on an ordinary computer.
    pub(crate) const fn nodes_per_milli(&self) -> u64 {
        match self {
            Self::Flat(..) | Self::Vanishing(_) => 750,
            Self::Ultimate(_) => 3000,
        }
    }

    /// `None` for misère, in which a mark can do its owner harm.
    pub(crate) fn countdown(self) -> Option<Box<dyn Countdown>> {
        match self {
            Self::Flat(position, Line::Wins) => Some(Box::new(FlatCountdown::new(&position))),
            Self::Flat(_, Line::Loses) => None,
            Self::Ultimate(position) => Some(Box::new(UltimateCountdown::new(&position))),
            Self::Vanishing(position) => Some(Box::new(VanishingExpert::new(position))),
        }
    }

    /// The moves that a quick level likes equally. An [`Expert`] is not asked, as that would link its searches.
    pub(crate) fn quick_moves(&self, quick: Quick, rng: &mut Rng) -> Vec<Cell> {
        match self {
            Self::Flat(position, line) => flat::quick_moves(position, *line, quick, rng),
            Self::Ultimate(position) => ultimate::quick_moves(position, quick, rng),
            Self::Vanishing(position) => vanishing::quick_moves(position, quick, rng),
        }
    }
}
