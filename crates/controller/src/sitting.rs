//! One series as the page holds it: whose turn it is, what Undo would bring back, and its study.

use tictactoe_game::{Cell, Game, Level, Mark, MoveError, Name, NameError, Seat, Series, Settings, Vacancy};

use crate::loss::people;
use crate::study::Study;
use crate::{Denial, Loss};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sitting {
    series: Series,
    /// The series before the run of changes that last wiped something, until a person moves.
    cleared: Option<Series>,
    pub(crate) study: Study,
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// Someone at this screen.
    Person,
    Computer(Level),
}

/// Who may move in the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Of(Seat, Control),
    LookingBack,
    Over,
}

impl Sitting {
    pub(crate) fn new(series: Series, cleared: Option<Series>) -> Self {
        Self { series, cleared, study: Study::default() }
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

    pub(crate) fn control(&self, seat: Seat) -> Control {
        self.series.computer_at(seat).map_or(Control::Person, Control::Computer)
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
                self.series.game().position().check(cell).err().map(Denial::Illegal)
            }
            Turn::Of(_, Control::Computer(_)) => Some(Denial::ComputersTurn),
            Turn::LookingBack => Some(Denial::LookingBack),
            Turn::Over => Some(Denial::Illegal(MoveError::GameOver)),
        }
    }

    /// Makes a person's move, for which there is no [denial](Self::denial).
    pub(crate) fn play(&mut self, cell: Cell) {
        if self.edit(|series| series.play(cell)).is_ok() {
            self.cleared = None;
        }
    }

    pub(crate) fn play_computer(&mut self, asked: &Game, cell: Cell) {
        // The core refuses an answer to any other position, and the computer then starts afresh.
        let _ = self.edit(|series| series.play_computer(asked, cell));
    }

    /// What Undo would bring back, other than a move.
    pub(crate) fn undoable(&self) -> Option<Loss> {
        Loss::between(self.cleared.as_ref()?, &self.series)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.cleared.is_some() || self.series.can_undo()
    }

    pub(crate) fn undo(&mut self) {
        let coach = self.series.settings().coach;
        match self.cleared.take() {
            Some(cleared) => self.adopt(cleared, None),
            None => self.edit(Series::undo),
        }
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

    pub(crate) fn rename(&mut self, seat: Seat, name: Name) -> Result<(), NameError> {
        let mut renamed = self.series.clone();
        renamed.rename(seat, name.clone())?;
        self.keep_name_through_undo(seat, name);
        self.series = renamed;
        self.cleared.take_if(|old| Loss::between(old, &self.series).is_none());
        Ok(())
    }

    pub(crate) fn add_player(&mut self, name: Name, mark: Mark) -> Result<(), NameError> {
        let mut joined = self.series.clone();
        joined.add_player(name.clone(), mark)?;
        match self.series.vacancy() {
            Vacancy::First => self.keep_name_through_undo(Seat::Left, name),
            Vacancy::Second if self.control(Seat::Right) == Control::Person => {
                self.keep_name_through_undo(Seat::Right, name);
            }
            // These take somebody's place, which Undo gives back.
            Vacancy::Second | Vacancy::NewPair => {}
        }
        self.rearrange(|series| *series = joined);
        Ok(())
    }

    /// Takes on a series that was made elsewhere, as by another tab.
    pub(crate) fn adopt(&mut self, series: Series, cleared: Option<Series>) {
        self.edit(|old| *old = series);
        self.cleared = cleared;
    }

    /// So that bringing back a board does not cost a name that one of its players has typed since.
    fn keep_name_through_undo(&mut self, seat: Seat, name: Name) {
        if let Some(cleared) = self.cleared.as_mut().filter(|old| people(old) == people(&self.series)) {
            // If it would clash there, Undo brings back the old name.
            let _ = cleared.rename(seat, name);
        }
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let before = self.series.game().clone();
        let result = change(&mut self.series);
        if before != *self.series.game() {
            self.study.forget_game();
        }
        result
    }
}
