//! Who sits where, under names that always differ.

use crate::name::look_alike;
use crate::{Name, NameError, PerSeat, Seat};

/// Where the next player to be added will sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vacancy {
    /// On the left, choosing a mark.
    First,
    /// On the right, with the mark that is left over.
    Second,
    /// Both seats are named, so on the left, as the first of a new pair.
    NewPair,
}

/// What a seat is called until somebody names it, for a front end to put in its own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StockName {
    /// "Player 1" or "Player 2".
    Player(Seat),
    /// "Player 3", because the other player took this seat's stock name.
    SparePlayer,
    /// "Computer".
    Computer,
    /// "Computer 2", because the other player goes by "Computer".
    SpareComputer,
}

impl StockName {
    /// The English name, which the terminal shows and which a given name must differ from.
    pub const fn in_english(self) -> &'static str {
        match self {
            Self::Player(Seat::Left) => "Player 1",
            Self::Player(Seat::Right) => "Player 2",
            Self::SparePlayer => "Player 3",
            Self::Computer => "Computer",
            Self::SpareComputer => "Computer 2",
        }
    }
}

/// The names that people gave. The right seat's is kept while the computer sits there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roster {
    pub(crate) given: PerSeat<Option<Name>>,
}

impl Roster {
    /// The name on show.
    pub(crate) fn name(&self, seat: Seat, has_computer: bool) -> &str {
        match self.present(seat, has_computer) {
            Some(name) => name.as_str(),
            None => self.stock_name(seat, has_computer).in_english(),
        }
    }

    /// What `seat` is called if nobody has named it. A spare name is used if the other player has the usual one.
    pub(crate) fn stock_name(&self, seat: Seat, has_computer: bool) -> StockName {
        let (stock, spare) = if seat == Seat::Right && has_computer {
            (StockName::Computer, StockName::SpareComputer)
        } else {
            (StockName::Player(seat), StockName::SparePlayer)
        };
        let other = self.present(!seat, has_computer);
        if other.is_some_and(|other| look_alike(other.as_str(), stock.in_english())) { spare } else { stock }
    }

    pub(crate) fn vacancy(&self, has_computer: bool) -> Vacancy {
        match (self.present(Seat::Left, has_computer), self.present(Seat::Right, has_computer)) {
            (None, _) => Vacancy::First,
            (Some(_), None) => Vacancy::Second,
            (Some(_), Some(_)) => Vacancy::NewPair,
        }
    }

    pub(crate) fn give(&mut self, seat: Seat, name: Name, has_computer: bool) -> Result<(), NameError> {
        if look_alike(self.name(!seat, has_computer), name.as_str()) {
            return Err(NameError::Taken);
        }
        // The name kept for the computer's seat may still clash. If so, it is dropped.
        self.given[!seat].take_if(|other| other.looks_like(&name));
        self.given[seat] = Some(name);
        Ok(())
    }

    /// The name that was given to whoever sits at `seat` now.
    pub(crate) fn present(&self, seat: Seat, has_computer: bool) -> Option<&Name> {
        self.given[seat].as_ref().filter(|_| seat == Seat::Left || !has_computer)
    }
}
