//! Which game is on show, and what that permits.
//!
//! A new mode is a variant of [`Mode`]. No match on it has a wildcard, so the compiler lists what
//! the new one has to decide.

use tictactoe_game::{Game, Link, Series};

use crate::sitting::{Control, Sitting};
use crate::{DialogKind, Event, StudyEvent};

/// The player's own game, and whatever lies over it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Games {
    pub(crate) own: Sitting,
    pub(crate) mode: Mode,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Mode {
    /// The saved series, which all tabs show.
    #[default]
    Own,
    /// A game from a link. It lives in the address.
    Shared(Box<Sitting>),
    /// A finished game, tried again from one of its mistakes.
    Practice(Box<Practice>),
}

#[derive(Clone, Debug)]
pub(crate) struct Practice {
    pub(crate) sitting: Sitting,
    /// The practised position.
    pub(crate) start: Series,
    /// The game that it came from, unless that is the player's own.
    pub(crate) shared: Option<Sitting>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Permits {
    /// Changing the players, the opponent, the board and the score.
    pub(crate) arranging: bool,
    /// Whether other tabs play this game too, and so might move for the computer.
    pub(crate) other_tabs: bool,
}

impl Mode {
    pub(crate) fn shared(link: &Link) -> Self {
        Self::Shared(Box::new(Sitting::new(Series::from_link(link), None)))
    }

    pub(crate) const fn permits(&self) -> Permits {
        match self {
            Self::Own => Permits { arranging: true, other_tabs: true },
            Self::Shared(_) | Self::Practice(_) => Permits { arranging: false, other_tabs: false },
        }
    }

    /// The link that belongs in the address.
    pub(crate) fn link(&self) -> Option<Link> {
        match self {
            Self::Own => None,
            Self::Shared(sitting) => Some(sitting.series().link()),
            Self::Practice(practice) => practice.shared.as_ref().map(|shared| shared.series().link()),
        }
    }
}

impl Games {
    /// The game on show.
    pub(crate) fn sitting(&self) -> &Sitting {
        match &self.mode {
            Mode::Own => &self.own,
            Mode::Shared(sitting) => sitting,
            Mode::Practice(practice) => &practice.sitting,
        }
    }

    pub(crate) fn sitting_mut(&mut self) -> &mut Sitting {
        match &mut self.mode {
            Mode::Own => &mut self.own,
            Mode::Shared(sitting) => sitting,
            Mode::Practice(practice) => &mut practice.sitting,
        }
    }

    /// Whether a control applies just now. The view asks this too, so it offers just what would work.
    pub(crate) fn allows(&self, event: &Event) -> bool {
        let (sitting, permits) = (self.sitting(), self.mode.permits());
        match event {
            Event::Undo => sitting.can_undo(),
            Event::Redo => sitting.series().can_redo(),
            Event::Hint => sitting.is_persons_turn(),
            Event::Open(DialogKind::Rename(seat)) => {
                permits.arranging && sitting.control(*seat) == Control::Person
            }
            Event::Open(_) | Event::ResetScore | Event::SetOpponent(_) | Event::SetBoard(_) => {
                permits.arranging
            }
            _ => true,
        }
    }

    /// The coach is the visitor's choice and not the game's, so it holds in every mode.
    pub(crate) const fn has_coach(&self) -> bool {
        self.own.series().settings().coach
    }

    pub(crate) fn restart(&mut self) {
        match &mut self.mode {
            Mode::Own => self.own.rearrange(Series::restart),
            Mode::Shared(sitting) => sitting.rearrange(|series| {
                let empty = Link::new(Game::new(series.settings().rules), series.link().first());
                *series = Series::from_link(&empty);
            }),
            Mode::Practice(practice) => {
                practice.sitting.rearrange(|series| series.clone_from(&practice.start))
            }
        }
    }

    /// Starts practice from the mistake that followed `plies` moves. The game reviewed waits beneath.
    pub(crate) fn try_again(&mut self, plies: usize) {
        let Some(start) = practice_start(self.sitting(), plies) else { return };
        let shared = match std::mem::take(&mut self.mode) {
            Mode::Own => None,
            Mode::Shared(sitting) => Some(*sitting),
            Mode::Practice(practice) => practice.shared,
        };
        self.mode =
            Mode::Practice(Box::new(Practice { sitting: Sitting::new(start.clone(), None), start, shared }));
    }

    pub(crate) fn back_to_own(&mut self) {
        match std::mem::take(&mut self.mode) {
            Mode::Practice(practice) if practice.shared.is_none() => self.resume_review(),
            Mode::Own | Mode::Shared(_) | Mode::Practice(_) => {}
        }
    }

    pub(crate) fn back_to_shared(&mut self) {
        if let Mode::Practice(practice) = &mut self.mode
            && let Some(shared) = practice.shared.take()
        {
            self.mode = Mode::Shared(Box::new(shared));
            self.resume_review();
        }
    }

    pub(crate) fn study(&mut self, event: StudyEvent) {
        let sitting = self.sitting_mut();
        let game = sitting.series().game().clone();
        sitting.study.handle(event, &game);
    }

    /// Practice begins in a review, so that is where it ends.
    fn resume_review(&mut self) {
        self.study(StudyEvent::Review);
    }
}

/// Just before a mistake or, if the computer made it, just after. `None` if that leaves nothing to play.
pub(crate) fn practice_start(sitting: &Sitting, plies: usize) -> Option<Series> {
    sitting.study.mistake(plies)?;
    let starts = [plies, plies + 1].map(|plies| sitting.series().practice_from(plies));
    starts.into_iter().find(|start| Sitting::new(start.clone(), None).is_persons_turn())
}
