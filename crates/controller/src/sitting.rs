//! One series as the page holds it: whose turn it is, what Undo would bring back, and its study.

use tictactoe_game::{
    Cell, Game, Level, Mark, MoveError, Name, NameError, PerSeat, Seat, Series, Settings, Side, Vacancy,
};

use crate::loss::people;
use crate::study::Study;
use crate::{Denial, Loss};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sitting {
    series: Series,
    /// The series before the run of changes that last wiped something, until a person moves.
    cleared: Option<Series>,
    /// The level that the computer had before a run of choices under "Opponent".
    first_level: Option<Level>,
    /// The seats that are played on another device.
    pub(crate) distant: PerSeat<bool>,
    pub(crate) study: Study,
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// Someone at this screen.
    Person,
    Computer(Level),
    /// Someone at another screen.
    Friend,
}

/// Who may move in the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Of(Seat, Control),
    LookingBack,
    Over,
}

impl Sitting {
    pub(crate) fn new(series: Series) -> Self {
        Self { series, ..Self::default() }
    }

    pub(crate) const fn series(&self) -> &Series {
        &self.series
    }

    pub(crate) const fn cleared(&self) -> Option<&Series> {
        self.cleared.as_ref()
    }

    /// The game, up to the move on show.
    pub(crate) fn shown(&self) -> Game {
        self.series.game().up_to(self.study.looking_back().unwrap_or(usize::MAX))
    }

    /// The mark that opens this round.
    pub(crate) fn first_mark(&self) -> Mark {
        self.series.mark(self.series.seat_of(Side::First))
    }

    pub(crate) fn control(&self, seat: Seat) -> Control {
        let human = if self.distant[seat] { Control::Friend } else { Control::Person };
        self.series.computer_at(seat).map_or(human, Control::Computer)
    }

    /// The one answer to whose turn it is. The board, the cards, Hint and the computer all go by it.
    pub(crate) fn turn(&self) -> Turn {
        match self.series.to_move() {
            _ if self.study.looking_back().is_some() => Turn::LookingBack,
            Some(seat) => Turn::Of(seat, self.control(seat)),
            None => Turn::Over,
        }
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        matches!(self.turn(), Turn::Of(_, Control::Person))
    }

    /// Why a person may not play `cell`, if they may not.
    pub(crate) fn denial(&self, cell: Cell) -> Option<Denial> {
        match self.turn() {
            Turn::Of(_, Control::Person) => {
                let position = self.series.game().position();
                let error = position.check(cell).err()?;
                Some(if position.vanishes_next(cell) {
                    Denial::NotYetVanished
                } else {
                    Denial::Illegal(error)
                })
            }
            Turn::Of(_, Control::Computer(_)) => Some(Denial::ComputersTurn),
            Turn::Of(seat, Control::Friend) if self.distant[!seat] => Some(Denial::NoSeat),
            Turn::Of(_, Control::Friend) => Some(Denial::FriendsTurn),
            Turn::LookingBack => Some(Denial::LookingBack),
            Turn::Over => Some(Denial::Illegal(MoveError::GameOver)),
        }
    }

    /// Makes a person's move, for which there is no [denial](Self::denial).
    pub(crate) fn play(&mut self, cell: Cell) {
        if self.edit(|series| series.play(cell)).is_ok() {
            (self.cleared, self.first_level) = (None, None);
        }
    }

    /// Whether the move was made. The core refuses an answer to any other position.
    pub(crate) fn play_computer(&mut self, asked: &Game, cell: Cell) -> bool {
        self.edit(|series| series.play_computer(asked, cell)).is_ok()
    }

    /// What Undo would bring back, other than a move.
    pub(crate) fn undoable(&self) -> Option<Loss> {
        Loss::between(self.cleared.as_ref()?, &self.series)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.cleared.is_some() || self.series.can_undo()
    }

    pub(crate) fn undo(&mut self) {
        let Some(cleared) = self.cleared.take() else { return self.edit(Series::undo) };
        let coach = self.series.settings().coach;
        self.adopt(cleared, None);
        self.configure(|settings| settings.coach = coach);
    }

    pub(crate) fn redo(&mut self) {
        self.edit(Series::redo);
    }

    /// Makes a change that is not a move. If it wipes anything, Undo will bring that back.
    pub(crate) fn rearrange<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let before = self.series.clone();
        let result = self.edit(change);
        // The earlier one comes first, so that one Undo takes back a whole run of changes.
        let candidates = [self.cleared.take(), Some(before)];
        self.cleared =
            candidates.into_iter().flatten().find(|old| Loss::between(old, &self.series).is_some());
        result
    }

    pub(crate) fn configure(&mut self, choose: impl FnOnce(&mut Settings)) {
        let mut settings = self.series.settings();
        choose(&mut settings);
        self.rearrange(|series| series.configure(settings));
    }

    /// Arrow keys reach "Two players" by way of every weaker level, and Undo should not stop at one.
    pub(crate) fn choose_opponent(&mut self, level: Option<Level>) {
        let first_level = self.first_level.or(self.series.settings().computer);
        if level.is_none() && self.series.settings().computer.is_some() {
            self.configure(|settings| settings.computer = first_level);
        }
        self.configure(|settings| settings.computer = level);
        self.first_level = first_level.filter(|_| level.is_some());
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: Name) -> Result<(), NameError> {
        self.name_seat(seat, name, |series, name| series.rename(seat, name))
    }

    pub(crate) fn add_player(&mut self, name: Name, mark: Mark) -> Result<(), NameError> {
        let old_mark = self.series.mark(Seat::Left);
        let join = |series: &mut Series, name: Name| series.add_player(name, old_mark);
        match self.series.vacancy() {
            Vacancy::First => {
                self.name_seat(Seat::Left, name, join)?;
                self.configure(|settings| settings.left_mark = mark);
                Ok(())
            }
            Vacancy::Second if self.control(Seat::Right) == Control::Person => {
                self.name_seat(Seat::Right, name, join)
            }
            // These take somebody's place, which Undo gives back.
            Vacancy::Second | Vacancy::NewPair => self.rearrange(|series| series.add_player(name, mark)),
        }
    }

    /// Takes on a series that was made elsewhere, as by another tab.
    pub(crate) fn adopt(&mut self, series: Series, cleared: Option<Series>) {
        self.edit(|old| *old = series);
        (self.cleared, self.first_level) = (cleared, None);
    }

    /// Naming wipes nothing, and bringing back a board must not cost a name that its players typed since.
    fn name_seat(
        &mut self,
        seat: Seat,
        name: Name,
        give: impl FnOnce(&mut Series, Name) -> Result<(), NameError>,
    ) -> Result<(), NameError> {
        let before = people(&self.series);
        give(&mut self.series, name.clone())?;
        if let Some(cleared) = self.cleared.as_mut().filter(|old| people(old) == before) {
            // If it would clash there, Undo brings back the old name.
            let _ = cleared.rename(seat, name);
        }
        self.cleared.take_if(|old| Loss::between(old, &self.series).is_none());
        Ok(())
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let before = self.series.game().clone();
        let result = change(&mut self.series);
        if before != *self.series.game() {
            self.study.forget_game(before.rules() == self.series.game().rules());
        }
        result
    }
}
