//! This browser's copy of one live game, and who it is in that game.

use tictactoe_game::{Name, Seat, Series};

use super::relay::Participant;
use super::secrets::{Device, Key};
use super::table::{Act, Delivery, Player, Round, Table};
use crate::common::Timestamp;

/// A game whose round is over leaves the list after so long with no offer of another.
const SECONDS_LISTED_ONCE_OVER: u32 = 30 * 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LiveGame {
    pub(super) key: Key,
    pub(super) device: Device,
    /// `None` until the invitation has come from the relay.
    round: Option<Round>,
    /// When somebody last joined, played or asked for something, or it was removed or brought back.
    pub(super) active: Timestamp,
    /// How often it has been removed or brought back. A count, unlike a flag, tells the later of two tabs' copies.
    pub(super) removals: u32,
}

/// What a player can change in a game.
#[derive(Clone, Debug)]
pub(super) enum Edit {
    Act(Act),
    Rename(Name),
    /// Asks for a seat, as a watcher.
    Claim(Seat),
    /// Answers the request for the friend's seat.
    AnswerClaim {
        allows: bool,
    },
}

impl LiveGame {
    pub(super) fn new(key: Key, device: Device, table: Option<Table>, active: Timestamp) -> Self {
        let mut game = Self { key, device, round: None, active, removals: 0 };
        if let Some(table) = table {
            game.set_table(table);
        }
        game
    }

    pub(super) const fn participant(&self) -> Participant {
        Participant { key: self.key, device: self.device }
    }

    pub(super) const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.round().map(Round::table)
    }

    /// The round in play, with no names.
    pub(super) fn series(&self) -> Option<&Series> {
        self.round().map(Round::series)
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        self.table()?.seat_of(self.device)
    }

    /// The seat that this browser had, until it moved to another.
    pub(super) fn lost_seat(&self) -> Option<Seat> {
        let table = self.table().filter(|_| self.seat().is_none())?;
        let was_held = |&seat: &Seat| table.player(seat).is_some_and(|it| it.has_been_held_by(self.device));
        [Seat::Left, Seat::Right].into_iter().find(was_held)
    }

    pub(super) fn player(&self) -> Option<&Player> {
        self.table()?.player(self.seat()?)
    }

    pub(super) fn has_guest(&self) -> bool {
        self.table().is_some_and(|table| table.player(Seat::Right).is_some())
    }

    /// Whether it is this player's invitation, and nobody has opened it.
    pub(super) fn awaits_guest(&self) -> bool {
        self.seat().is_some() && !self.has_guest()
    }

    /// Whether two others have the seats.
    pub(super) fn is_watched(&self) -> bool {
        self.seat().is_none() && self.has_guest()
    }

    pub(super) fn is_to_move(&self) -> bool {
        self.seat().is_some() && self.series().and_then(Series::to_move) == self.seat()
    }

    pub(super) fn is_unsent(&self) -> bool {
        self.player().is_some_and(|player| player.delivery() == Delivery::Unsent)
    }

    /// Whether somebody is asking for the friend's seat.
    pub(super) fn has_claim_to_answer(&self) -> bool {
        self.table().zip(self.seat()).is_some_and(|(table, seat)| table.has_open_claim_on(!seat))
    }

    /// Whether it belongs among the player's games, which one that they only watch does not.
    pub(super) fn is_own(&self) -> bool {
        !self.is_watched() || self.table_to_share().is_some()
    }

    pub(super) const fn is_removed(&self) -> bool {
        !self.removals.is_multiple_of(2)
    }

    pub(super) fn is_listed(&self) -> bool {
        self.is_own() && !self.is_removed()
    }

    /// Whether its round ended long ago, and neither player has offered another.
    pub(super) fn has_lapsed(&self, now: Timestamp) -> bool {
        let is_finished = self.round().is_some_and(|round| {
            round.series().outcome().is_some()
                && [Seat::Left, Seat::Right].into_iter().all(|seat| round.open_offer(seat).is_none())
        });
        is_finished && now.0.saturating_sub(self.active.0) > SECONDS_LISTED_ONCE_OVER
    }

    /// Takes it off the list, or brings it back.
    pub(super) const fn set_removed(&mut self, is_removed: bool, now: Timestamp) {
        if self.is_removed() != is_removed {
            (self.removals, self.active) = (self.removals.saturating_add(1), now);
        }
    }

    /// A watcher sends none.
    pub(super) fn table_to_share(&self) -> Option<&Table> {
        self.table().filter(|table| table.involves(self.device))
    }

    pub(super) fn may(&self, act: Act) -> bool {
        self.round().zip(self.seat()).and_then(|(round, seat)| round.entry(seat, act)).is_some()
    }

    /// One that does not apply changes nothing.
    pub(super) fn edit(&mut self, edit: Edit) {
        let (Some(round), seat) = (self.round(), self.seat()) else { return };
        let mut table = round.table().clone();
        match (edit, seat) {
            (Edit::Act(act), Some(seat)) => {
                if let Some((player, entry)) = table.player_mut(seat).zip(round.entry(seat, act)) {
                    player.add(entry);
                    // It answers what is on the board, which must then stand whatever else the relay holds.
                    table.acknowledge(self.device);
                }
            }
            (Edit::Rename(name), Some(seat)) => {
                if let Some(player) = table.player_mut(seat) {
                    player.rename(name.as_str());
                }
            }
            (Edit::AnswerClaim { allows }, Some(seat)) => table.answer_claim(!seat, allows),
            (Edit::Claim(seat), None) if table.may_claim(seat, self.device) => table.claim(seat, self.device),
            _ => return,
        }
        self.set_table(table);
    }

    /// Takes in the table that `sender` gave to the relay. Returns whether this copy now equals it, and so need not be sent.
    pub(super) fn hear(&mut self, sender: Device, mut table: Table) -> bool {
        table.note_sent();
        table.acknowledge(sender);
        self.merge_table(table.clone());
        self.table() == Some(&table)
    }

    /// Does what has to wait until the relay has passed on all that it holds, which may show that the seat is not
    /// free, or that another of the friend's moves was delivered first.
    pub(super) fn finish_catching_up(&mut self, name: Option<&Name>) {
        let Some(mut table) = self.table().cloned() else { return };
        if self.seat().is_none() {
            table.sit_down(Player::new(self.device, name.map(|name| name.as_str().to_owned())));
        }
        table.acknowledge(self.device);
        self.set_table(table);
    }

    /// Takes in the copy that another tab or a backup has. Its device is taken only if that gains a seat.
    pub(super) fn merge(&mut self, other: &Self) {
        let table = other.table().cloned();
        if self.device != other.device {
            let mut joint = self.clone();
            if let Some(table) = &table {
                joint.merge_table(table.clone());
            }
            let has_seat =
                |device: Device| joint.table().is_some_and(|table| table.seat_of(device).is_some());
            if has_seat(other.device) && !has_seat(self.device) {
                self.device = other.device;
            }
        }
        if let Some(table) = table {
            self.merge_table(table);
        }
        self.active = self.active.max(other.active);
    }

    fn merge_table(&mut self, other: Table) {
        if other.is_sound() && self.table() != Some(&other) {
            let mut table = self.table().unwrap_or(&other).clone();
            table.merge(other);
            self.set_table(table);
        }
    }

    fn set_table(&mut self, mut table: Table) {
        table.settle_seat(self.device);
        table.drop_unsent_of_others(self.device);
        if self.table() == Some(&table) {
            return;
        }
        let mut round = Round::of(&table);
        if let Some(next) = round.next() {
            table.begin_round(next);
            round = Round::of(&table);
        }
        self.round = Some(round);
    }
}
