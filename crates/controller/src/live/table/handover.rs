//! Moving a seat to another browser.

use serde::{Deserialize, Serialize};
use tictactoe_game::Seat;

use super::Table;
use crate::live::secrets::Device;

/// The limit keeps a whole game within one message.
const MOST_HANDOVERS: usize = 32;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub(super) struct Handovers {
    /// The devices that the seat has moved to, in order.
    pub(super) successors: Vec<Device>,
    /// The latest request for it.
    claim: Option<Claim>,
}

/// A watcher's request for a seat. Of two copies the greater is the later, so the order of the fields matters.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Claim {
    number: u32,
    pub(crate) state: ClaimState,
    pub(crate) device: Device,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ClaimState {
    Open,
    Refused,
    Allowed,
}

impl Handovers {
    pub(super) const fn is_within_limits(&self) -> bool {
        self.successors.len() <= MOST_HANDOVERS
    }

    pub(super) fn merge(&mut self, other: Self) {
        if (other.successors.len(), &other.successors) > (self.successors.len(), &self.successors) {
            self.successors = other.successors;
        }
        self.claim = self.claim.max(other.claim);
    }

    const fn has_room(&self) -> bool {
        self.successors.len() < MOST_HANDOVERS
    }

    fn answer(&mut self, allows: bool) {
        let allows = allows && self.has_room();
        if let Some(claim) = self.claim.as_mut().filter(|claim| claim.state == ClaimState::Open) {
            claim.state = if allows { ClaimState::Allowed } else { ClaimState::Refused };
            self.successors.extend(allows.then_some(claim.device));
        }
    }
}

impl Table {
    pub(crate) fn claim_on(&self, seat: Seat) -> Option<Claim> {
        self.player(seat)?.handovers.claim
    }

    pub(crate) fn has_open_claim_on(&self, seat: Seat) -> bool {
        self.claim_on(seat).is_some_and(|claim| claim.state == ClaimState::Open)
    }

    /// The seat that `device` has asked for and not got, and how that stands. An open request comes first.
    pub(crate) fn claim_of(&self, device: Device) -> Option<(Seat, ClaimState)> {
        let claim = |seat: Seat| {
            let claim = self.claim_on(seat).filter(|claim| claim.device == device)?;
            (claim.state != ClaimState::Allowed).then_some((seat, claim.state))
        };
        [Seat::Left, Seat::Right].into_iter().filter_map(claim).min_by_key(|&(_, state)| state)
    }

    /// One device waits for one seat at a time, so that it cannot get both.
    pub(crate) fn may_claim(&self, seat: Seat, device: Device) -> bool {
        self.seat_of(device).is_none()
            && self.claim_of(device).is_none_or(|(_, state)| state != ClaimState::Open)
            && self.player(Seat::Right).is_some()
            && self.player(seat).is_some_and(|player| player.handovers.has_room())
    }

    /// Asks for the seat. A guest who has never moved has nothing to lose, so theirs is given at once.
    pub(crate) fn claim(&mut self, seat: Seat, device: Device) {
        let is_first_round = self.start.round() == 1;
        let Some(player) = self.player_mut(seat) else { return };
        let number = player.handovers.claim.map_or(0, |claim| claim.number).saturating_add(1);
        player.handovers.claim = Some(Claim { number, state: ClaimState::Open, device });
        if seat == Seat::Right && is_first_round && !player.has_moved() {
            player.handovers.answer(true);
        }
    }

    pub(crate) fn answer_claim(&mut self, seat: Seat, allows: bool) {
        if let Some(player) = self.player_mut(seat) {
            player.handovers.answer(allows);
        }
    }
}
