//! Who sits where, under names that always differ.

use crate::name::same_ignoring_case;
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

/// The names that people gave. The right seat's is kept while the computer sits there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roster {
    pub(crate) given: PerSeat<Option<Name>>,
}

impl Roster {
    /// `None` if the two names clash.
    pub(crate) fn of(left: Option<Name>, right: Option<Name>) -> Option<Self> {
        match (&left, &right) {
            (Some(left), Some(right)) if same_ignoring_case(left.as_str(), right.as_str()) => None,
            _ => Some(Self { given: PerSeat::new(left, right) }),
        }
    }

    /// The name on show. A stock name steps aside if the other player goes by it.
    pub(crate) fn name(&self, seat: Seat, has_computer: bool) -> &str {
        let (stock, spare) = match self.present(seat, has_computer) {
            Some(name) => return name.as_str(),
            None if seat == Seat::Right && has_computer => ("Computer", "Computer 2"),
            None => (seat.label(), "Player 3"),
        };
        let other = self.present(!seat, has_computer);
        if other.is_some_and(|other| same_ignoring_case(other.as_str(), stock)) { spare } else { stock }
    }

    pub(crate) fn vacancy(&self, has_computer: bool) -> Vacancy {
        match (self.present(Seat::Left, has_computer), self.present(Seat::Right, has_computer)) {
            (None, _) => Vacancy::First,
            (Some(_), None) => Vacancy::Second,
            (Some(_), Some(_)) => Vacancy::NewPair,
        }
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: Name, has_computer: bool) -> Result<(), NameError> {
        let is_unchanged = self.name(seat, has_computer) == name.as_str();
        if !is_unchanged && same_ignoring_case(self.name(!seat, has_computer), name.as_str()) {
            return Err(NameError::Taken);
        }
        // Only a name hidden behind the computer can still clash here.
        self.given[!seat].take_if(|other| same_ignoring_case(other.as_str(), name.as_str()));
        self.given[seat] = Some(name);
        Ok(())
    }

    fn present(&self, seat: Seat, has_computer: bool) -> Option<&Name> {
        self.given[seat].as_ref().filter(|_| seat == Seat::Left || !has_computer)
    }
}
