//! A game session is one series as the page holds it: whose turn it is, and its undo chain.

mod discarded;
mod undo_chain;

use tictactoe_game::{
    Cell, Game, Level, Mark, MoveError, Name, NameError, PerSeat, Seat, Series, Settings, Side, Vacancy,
};

pub use self::discarded::Discarded;
pub(crate) use self::undo_chain::UndoChain;
pub(super) use self::undo_chain::{Earlier, Later};
use super::player_name::PlayerName;

#[derive(Clone, Debug, Default)]
pub(crate) struct GameSession {
    series: Series,
    chain: UndoChain,
    /// The level that the computer had before the player began to choose under "Opponent".
    first_level: Option<Level>,
    /// The seats that are played on another device.
    pub(crate) is_remote: PerSeat<bool>,
    pub(crate) access: Access,
}

/// Which moves may be made at this screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Access {
    /// Those of the seats that people here play.
    #[default]
    Seated,
    /// Either side's, even the computer's, as on the analysis board.
    BothSides,
    /// None, since this is an earlier position of a game in which so many moves were `played`.
    LookingBack { played: usize },
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// Someone at this screen.
    Person,
    Computer(Level),
    /// Someone at another screen.
    Remote,
}

/// Who may move in the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Of(Seat, Control),
    LookingBack { played: usize },
    Over,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// An earlier position is on show.
    LookingBack,
    /// The computer is to move.
    ComputersTurn,
    /// Someone at another screen is to move.
    RemotePlayersTurn,
    /// Neither seat is played at this screen.
    NoSeat,
    /// The cell's mark is faded, but still there.
    NotYetVanished,
    /// The rules forbid it for any other reason.
    Illegal(MoveError),
}

impl GameSession {
    pub(crate) fn new(series: Series) -> Self {
        Self { series, ..Self::default() }
    }

    /// For a screen whose game has yet to come.
    pub(crate) fn unseated() -> Self {
        Self { is_remote: PerSeat::new(true, true), ..Self::default() }
    }

    pub(crate) const fn series(&self) -> &Series {
        &self.series
    }

    pub(crate) const fn chain(&self) -> &UndoChain {
        &self.chain
    }

    pub(crate) fn plies(&self) -> usize {
        self.series.game().moves().len()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.series.outcome().is_some()
    }

    /// The game, without any moves that were undone.
    pub(crate) fn shown(&self) -> Game {
        self.series.game().up_to(usize::MAX)
    }

    /// The mark that opens this round.
    pub(crate) fn first_mark(&self) -> Mark {
        self.series.mark(self.series.seat_of(Side::First))
    }

    pub(crate) fn control(&self, seat: Seat) -> Control {
        let human = if self.is_remote[seat] { Control::Remote } else { Control::Person };
        self.series
            .computer_at(seat)
            .filter(|_| self.access == Access::Seated)
            .map_or(human, Control::Computer)
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.control(seat) == Control::Person
    }

    /// Whether this is the one person in a game against the computer, whom the page can call "you".
    pub(crate) fn faces_computer(&self, seat: Seat) -> bool {
        self.is_person(seat) && matches!(self.control(!seat), Control::Computer(_))
    }

    /// Whose turn it is. The board, the cards, Hint and the computer all ask here, so they agree.
    pub(crate) fn turn(&self) -> Turn {
        match (self.access, self.series.to_move()) {
            (Access::LookingBack { played }, _) => Turn::LookingBack { played },
            (_, Some(seat)) => Turn::Of(seat, self.control(seat)),
            (_, None) => Turn::Over,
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
            Turn::Of(seat, Control::Remote) if self.is_remote[!seat] => Some(Denial::NoSeat),
            Turn::Of(_, Control::Remote) => Some(Denial::RemotePlayersTurn),
            Turn::LookingBack { .. } => Some(Denial::LookingBack),
            Turn::Over => Some(Denial::Illegal(MoveError::GameOver)),
        }
    }

    /// Makes a person's move, for which there is no [denial](Self::denial).
    pub(crate) fn play(&mut self, cell: Cell) {
        if self.series.play(cell).is_ok() {
            self.chain.later.clear();
            self.first_level = None;
        }
    }

    /// Whether the move was made. The core refuses an answer to any other position.
    pub(crate) fn play_computer(&mut self, level: Level, asked: &Game, cell: Cell) -> bool {
        self.series.play_computer_at(level, asked, cell).is_ok()
    }

    /// What Undo would bring back, other than a move.
    pub(crate) fn undoable(&self) -> Option<Discarded> {
        Discarded::between(self.chain.next_undo(&self.series)?, &self.series)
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

    /// Makes a change that is not a move. If it discards anything, Undo will bring that back.
    pub(crate) fn rearrange<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let before = self.series.clone();
        let result = change(&mut self.series);
        if Discarded::between(&before, &self.series).is_some() {
            self.chain.push(before, &self.series);
        }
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
            Vacancy::Second if self.is_person(Seat::Right) => self.name_seat(Seat::Right, name, join),
            // These take somebody's place, which Undo gives back.
            Vacancy::Second | Vacancy::NewPair => self.rearrange(|series| series.add_player(name, mark)),
        }
    }

    /// Takes on a series that was made elsewhere, as by another tab.
    pub(crate) fn adopt(&mut self, series: Series, chain: UndoChain) {
        (self.series, self.chain, self.first_level) = (series, chain, None);
    }

    /// The same with no undo chain, for a screen that keeps its moves elsewhere.
    pub(crate) fn show(&mut self, series: Series) {
        self.adopt(series, UndoChain::default());
    }

    /// Undo and Redo leave the coach as it is, since it is no part of the game.
    fn step(&mut self, step: fn(&mut UndoChain, &mut Series)) {
        self.first_level = None;
        let coach = self.series.settings().coach;
        step(&mut self.chain, &mut self.series);
        let mut settings = self.series.settings();
        settings.coach = coach;
        self.series.configure(settings);
    }

    /// The same players get the name in the undo chain too, so that undoing a Restart does not lose it.
    fn name_seat(
        &mut self,
        seat: Seat,
        name: Name,
        give: impl FnOnce(&mut Series, Name) -> Result<(), NameError>,
    ) -> Result<(), NameError> {
        let before = PlayerName::of_people(&self.series);
        give(&mut self.series, name.clone())?;
        for other in self.chain.series_mut().filter(|other| PlayerName::of_people(other) == before) {
            // If it would clash there, Undo brings back the old name.
            let _ = other.rename(seat, name.clone());
        }
        Ok(())
    }
}
