//! One series as the page holds it: whose turn it is, what Undo would bring back, and its study.

use tictactoe_game::{
    Cell, Game, Level, Mark, MoveError, Name, NameError, PerSeat, Seat, Series, Settings, Side, Vacancy,
};

use crate::loss::people;
use crate::study::Study;
use crate::undo_chain::UndoChain;
use crate::{Denial, Loss};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sitting {
    series: Series,
    chain: UndoChain,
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

    pub(crate) const fn chain(&self) -> &UndoChain {
        &self.chain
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
        if self.edit(|series, _| series.play(cell)).is_ok() {
            self.chain.later.clear();
            self.first_level = None;
        }
    }

    /// Whether the move was made. The core refuses an answer to any other position.
    pub(crate) fn play_computer(&mut self, level: Level, asked: &Game, cell: Cell) -> bool {
        self.edit(|series, _| series.play_computer_at(level, asked, cell)).is_ok()
    }

    /// What Undo would bring back, other than a move.
    pub(crate) fn undoable(&self) -> Option<Loss> {
        Loss::between(self.chain.next_undo(&self.series)?, &self.series)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.chain.earlier.is_empty() || self.series.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.chain.later.is_empty() || self.series.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        self.step(UndoChain::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.step(UndoChain::redo);
    }

    /// Makes a change that is not a move. If it wipes anything, Undo will bring that back.
    pub(crate) fn rearrange<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        self.edit(|series, chain| {
            let before = series.clone();
            let result = change(series);
            if Loss::between(&before, series).is_some() {
                chain.push(before, series);
            }
            result
        })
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
    pub(crate) fn adopt(&mut self, series: Series, chain: UndoChain) {
        self.edit(|old, old_chain| (*old, *old_chain) = (series, chain));
        self.first_level = None;
    }

    /// The same with no undo chain, for a live game or a puzzle.
    pub(crate) fn show(&mut self, series: Series) {
        self.adopt(series, UndoChain::default());
    }

    /// The coach is the visitor's choice, so it stays as it is.
    fn step(&mut self, step: fn(&mut UndoChain, &mut Series)) {
        self.first_level = None;
        self.edit(|series, chain| {
            let coach = series.settings().coach;
            step(chain, series);
            let mut settings = series.settings();
            settings.coach = coach;
            series.configure(settings);
        });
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
        for other in self.chain.series_mut().filter(|other| people(other) == before) {
            // If it would clash there, Undo brings back the old name.
            let _ = other.rename(seat, name.clone());
        }
        Ok(())
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Series, &mut UndoChain) -> T) -> T {
        let before = self.series.game().clone();
        let result = change(&mut self.series, &mut self.chain);
        if before != *self.series.game() {
            self.study.forget_game(before.rules() == self.series.game().rules());
        }
        result
    }
}
