//! The kinds of game that can be on show.
//!
//! A new one is a variant of [`Mode`]. No match on it has a wildcard, so the compiler lists what the
//! new one has to decide.

use tictactoe_daily::Day;
use tictactoe_game::{Link, Series};

use crate::address::Route;
use crate::daily::Daily;
use crate::live::Live;
use crate::practice::Practice;
use crate::sitting::Sitting;

#[derive(Clone, Debug, Default)]
pub(crate) enum Mode {
    /// The saved series, which all tabs show.
    #[default]
    Own,
    /// A game from a link. It lives in the address.
    Shared(Box<Sitting>),
    /// One of the recent games, to look over.
    Recent(Box<Sitting>),
    /// A game with a distant friend.
    Live(Box<Live>),
    /// A day's puzzle.
    Daily(Box<Daily>),
    /// Another game, played on from one of its positions.
    Practice(Box<Practice>),
}

/// The groups of controls that a mode offers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Permits {
    /// Changing the players, the board and the score.
    pub(crate) arranging: bool,
    /// Choosing the opponent.
    pub(crate) seating: bool,
    /// Undo, Redo and Restart, with nobody to ask.
    pub(crate) rewinding: bool,
    /// Coach, Hint and Review.
    pub(crate) advice: bool,
}

impl Mode {
    pub(crate) fn shared(link: &Link) -> Self {
        Self::Shared(Box::new(Sitting::new(Series::from_link(link))))
    }

    pub(crate) fn recent(series: Series) -> Self {
        Self::Recent(Box::new(Sitting::new(series)))
    }

    pub(crate) fn daily(day: Day) -> Self {
        Self::Daily(Box::new(Daily::new(day)))
    }

    /// The series that lies over the player's own, if any.
    pub(crate) fn sitting(&self) -> Option<&Sitting> {
        match self {
            Self::Own => None,
            Self::Shared(sitting) | Self::Recent(sitting) => Some(sitting),
            Self::Live(live) => Some(&live.sitting),
            Self::Daily(daily) => Some(&daily.sitting),
            Self::Practice(practice) => Some(&practice.sitting),
        }
    }

    pub(crate) fn sitting_mut(&mut self) -> Option<&mut Sitting> {
        match self {
            Self::Own => None,
            Self::Shared(sitting) | Self::Recent(sitting) => Some(sitting),
            Self::Live(live) => Some(&mut live.sitting),
            Self::Daily(daily) => Some(&mut daily.sitting),
            Self::Practice(practice) => Some(&mut practice.sitting),
        }
    }

    /// The live game, which goes on beneath practice.
    pub(crate) fn live(&self) -> Option<&Live> {
        match self {
            Self::Own | Self::Shared(_) | Self::Recent(_) | Self::Daily(_) => None,
            Self::Live(live) => Some(live),
            Self::Practice(practice) => practice.beneath.live(),
        }
    }

    pub(crate) fn live_mut(&mut self) -> Option<&mut Live> {
        match self {
            Self::Own | Self::Shared(_) | Self::Recent(_) | Self::Daily(_) => None,
            Self::Live(live) => Some(live),
            Self::Practice(practice) => practice.beneath.live_mut(),
        }
    }

    pub(crate) fn permits(&self) -> Permits {
        match self {
            Self::Own => Permits { arranging: true, seating: true, rewinding: true, advice: true },
            Self::Shared(_) => Permits { arranging: false, seating: false, rewinding: true, advice: true },
            Self::Recent(_) => Permits { arranging: false, seating: false, rewinding: false, advice: true },
            Self::Live(live) => {
                let advice = live.sitting.series().outcome().is_some();
                Permits { arranging: false, seating: false, rewinding: false, advice }
            }
            // It has its own Undo, Restart and Hint.
            Self::Daily(_) => Permits { arranging: false, seating: false, rewinding: false, advice: false },
            Self::Practice(_) => Permits { arranging: false, seating: true, rewinding: true, advice: true },
        }
    }

    /// Whether other tabs play this game too, through storage, and so might move for the computer.
    pub(crate) const fn is_in_every_tab(&self) -> bool {
        match self {
            Self::Own => true,
            Self::Shared(_) | Self::Recent(_) | Self::Live(_) | Self::Daily(_) | Self::Practice(_) => false,
        }
    }

    /// What the address should lead to.
    pub(crate) fn route(&self) -> Route {
        match self {
            Self::Own | Self::Recent(_) => Route::Home,
            Self::Shared(sitting) => Route::Shared(sitting.series().link()),
            Self::Live(live) => Route::Live(live.key),
            Self::Daily(daily) => Route::Daily(daily.day),
            Self::Practice(practice) => practice.beneath.route(),
        }
    }
}
