//! The dialog that asks for a name: "Add player" or "Rename".

use tictactoe_game::{Mark, NameError, Seat, Vacancy};

use super::player_name::PlayerName;
use super::screen::Screen;
use super::session::GameSession;

/// What happens in that dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameEvent {
    /// The field now holds this.
    Typed(String),
    /// The new player's mark.
    Mark(Mark),
    /// Gives the name.
    Submit,
}

/// "Add player" or "Rename".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameView {
    /// What submitting it will do.
    pub purpose: NamePurpose,
    /// When renaming, the name that the field holds until it is edited.
    pub old_name: Option<PlayerName>,
    /// The mark chosen, if there is a choice.
    pub mark: Option<Mark>,
    /// Why the name was refused.
    pub fault: Option<NameError>,
}

/// What a name is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePurpose {
    /// A player who is already seated.
    Rename,
    /// The left seat, before any move.
    LeftSeat,
    /// The left seat, where another mark would clear the board.
    LeftSeatMidRound,
    /// The right seat, which plays this mark.
    RightSeat(Mark),
    /// The computer's seat, which plays this mark.
    ComputersSeat(Mark),
    /// The first of a new pair.
    NewPair,
}

#[derive(Clone, Debug)]
pub(crate) struct NameForm {
    /// The seat, unless a player is being added.
    renaming: Option<Seat>,
    /// `None` until the field is edited. Until then it follows the seat's name.
    typed: Option<String>,
    mark: Mark,
    fault: Option<NameError>,
}

impl NameForm {
    pub(crate) fn new(session: &GameSession, renaming: Option<Seat>) -> Self {
        Self { renaming, typed: None, mark: session.series().mark(Seat::Left), fault: None }
    }

    /// Returns whether the name was given.
    pub(crate) fn update(&mut self, event: NameEvent, screen: &mut dyn Screen) -> bool {
        match event {
            NameEvent::Typed(typed) => self.typed = Some(typed),
            NameEvent::Mark(mark) => self.mark = mark,
            NameEvent::Submit => {
                self.fault = self.apply(screen.session_mut()).err();
                if self.fault.is_none() {
                    screen.on_renamed();
                    return true;
                }
            }
        }
        false
    }

    /// Drops a fault that an edit, or another tab, has mended. A new one waits until the player submits again.
    pub(crate) fn follow(&mut self, session: &GameSession) {
        if self.fault.is_some() && self.apply(&mut session.clone()).err() != self.fault {
            self.fault = None;
        }
    }

    pub(crate) fn view(&self, session: &GameSession) -> NameView {
        let (series, right_mark) = (session.series(), session.series().mark(Seat::Right));
        let (purpose, mark) = match series.vacancy() {
            _ if self.renaming.is_some() => (NamePurpose::Rename, None),
            Vacancy::First if session.series().plies_played() == 0 => {
                (NamePurpose::LeftSeat, Some(self.mark))
            }
            Vacancy::First => (NamePurpose::LeftSeatMidRound, Some(self.mark)),
            Vacancy::Second if session.is_person(Seat::Right) => (NamePurpose::RightSeat(right_mark), None),
            Vacancy::Second => (NamePurpose::ComputersSeat(right_mark), None),
            Vacancy::NewPair => (NamePurpose::NewPair, Some(self.mark)),
        };
        let old_name = self.renaming.map(|seat| PlayerName::of_people(series)[seat].clone());
        NameView { purpose, old_name, mark, fault: self.fault }
    }

    fn apply(&self, session: &mut GameSession) -> Result<(), NameError> {
        match (self.renaming, self.typed.as_deref()) {
            (None, typed) => session.add_player(typed.unwrap_or_default().parse()?, self.mark),
            (Some(seat), Some(typed)) => session.rename(seat, typed.parse()?),
            (Some(_), None) => Ok(()),
        }
    }
}
