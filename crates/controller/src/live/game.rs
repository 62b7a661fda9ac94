//! One device's copy of a live game, its seat in it, and its connection.

use serde::{Deserialize, Serialize};
use tictactoe_game::{PerSeat, Rules, Seat, Series};

use super::player::{Act, Player};
use super::relay::{Connection, Connectivity, Incoming};
use super::round::Round;
use super::secrets::{Device, Entropy, Key};
use super::table::{LogPosition, Table};
use crate::common::GameSession;

#[derive(Clone, Debug)]
pub(super) struct LiveGame {
    pub(super) key: Key,
    pub(super) device: Device,
    /// `None` until the invitation has come from the relay.
    round: Option<Round>,
    /// That round, as the page shows it.
    pub(super) session: GameSession,
    pub(super) connection: Connection,
    /// The player's name, for when they take a seat.
    name: Option<String>,
    /// How much of this player's log the relay is known to hold, and how much the friend is.
    at_relay: Option<LogPosition>,
    at_friend: Option<LogPosition>,
    /// Somebody in the game speaks a later version of the protocol.
    pub(super) has_heard_newer: bool,
}

/// Whether this device has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seating {
    Joining,
    Seated(Seat),
    /// Two others have the seats.
    Outside,
}

/// How far the last thing that a player did has come.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Delivery {
    /// It is on this device alone.
    Unsent,
    /// The relay holds it.
    Sent,
    /// The friend's device has it.
    Delivered,
}

impl LiveGame {
    /// The player goes by the name that they have in `own`, their own game.
    pub(super) fn join(key: Key, own: &Series, entropy: &mut Entropy) -> Self {
        let device = entropy.device();
        let mut session = GameSession::default();
        session.is_remote = PerSeat::new(true, true);
        Self {
            key,
            device,
            round: None,
            session,
            connection: Connection::new(key, device, entropy.fork()),
            name: own.stock_name(Seat::Left).is_none().then(|| own.name(Seat::Left).to_owned()),
            at_relay: None,
            at_friend: None,
            has_heard_newer: false,
        }
    }

    /// A new game, with the mark that the player has in `own`.
    pub(super) fn host(rules: Rules, own: &Series, entropy: &mut Entropy) -> Self {
        let mut game = Self::join(entropy.key(), own, entropy);
        let host = Player::new(game.device, game.name.clone());
        game.set_table(Table::new(rules, own.mark(Seat::Left), host));
        game
    }

    pub(super) const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.round().map(Round::table)
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        self.table()?.seat_of(self.device)
    }

    pub(super) fn seating(&self) -> Seating {
        match self.seat() {
            Some(seat) => Seating::Seated(seat),
            None if self.table().is_some_and(|table| table.player(Seat::Right).is_some()) => Seating::Outside,
            None => Seating::Joining,
        }
    }

    pub(super) fn friend(&self) -> Option<Device> {
        Some(self.table()?.player(!self.seat()?)?.device)
    }

    pub(super) fn is_to_move(&self) -> bool {
        self.seat().is_some() && self.session.series().to_move() == self.seat()
    }

    /// Whether the right seat is still free for whoever opens the link.
    pub(super) fn awaits_guest(&self) -> bool {
        self.seat().is_some() && self.friend().is_none()
    }

    pub(super) fn delivery(&self) -> Delivery {
        match self.table().and_then(|table| table.progress_of(self.device)) {
            made if made <= self.at_friend => Delivery::Delivered,
            made if made <= self.at_relay => Delivery::Sent,
            _ => Delivery::Unsent,
        }
    }

    pub(super) fn may(&self, act: Act) -> bool {
        self.round().zip(self.seat()).and_then(|(round, seat)| round.entry(seat, act)).is_some()
    }

    pub(super) fn act(&mut self, act: Act) {
        let entry = self.round().zip(self.seat()).and_then(|(round, seat)| round.entry(seat, act));
        self.edit_own_player(|player| player.log.extend(entry));
    }

    /// Passes on a name that "Rename" has put in the session.
    pub(super) fn publish_name(&mut self) {
        let series = self.session.series();
        if let Some(seat) = self.seat().filter(|&seat| series.stock_name(seat).is_none()) {
            let name = series.name(seat).to_owned();
            self.edit_own_player(|player| player.rename(&name));
        }
    }

    /// Takes up what this browser kept of the game, on an earlier visit or in another tab.
    pub(super) fn resume(&mut self, device: Device, table: Option<Table>, delivery: Delivery) {
        if std::mem::replace(&mut self.device, device) != device {
            self.connection.become_device(device);
        }
        let Some(table) = table else { return };
        self.note_delivery(table.progress_of(device), delivery);
        self.merge(table);
    }

    /// Takes in bytes from the relay.
    pub(super) fn receive(&mut self, bytes: &[u8]) {
        for incoming in self.connection.receive(bytes) {
            let Incoming::Table(sender, table) = incoming else {
                self.has_heard_newer = true;
                continue;
            };
            let held = table.progress_of(self.device);
            self.merge(*table);
            self.note_delivery(
                held,
                if self.friend() == Some(sender) { Delivery::Delivered } else { Delivery::Sent },
            );
        }
        // The seat is taken only once the relay has passed on all that it holds, which may show that it is not free.
        if self.seating() == Seating::Joining
            && self.connection.connectivity() == Connectivity::Connected
            && let Some(mut table) = self.table().cloned()
        {
            table.sit_down(Player::new(self.device, self.name.clone()));
            self.set_table(table);
        }
        self.connection.answer(self.round.as_ref().map(Round::table));
    }

    /// The bytes that are due at the relay.
    pub(super) fn take_outgoing(&mut self) -> Vec<u8> {
        // Until the host has settled it, the seat may yet fall to this device.
        if self.seating() == Seating::Outside && self.table().is_some_and(Table::is_settled) {
            self.connection.close();
        }
        self.connection.take_outgoing(self.round.as_ref().map(Round::table))
    }

    fn note_delivery(&mut self, held: Option<LogPosition>, delivery: Delivery) {
        self.at_relay = self.at_relay.max(held.filter(|_| delivery >= Delivery::Sent));
        self.at_friend = self.at_friend.max(held.filter(|_| delivery == Delivery::Delivered));
    }

    fn merge(&mut self, other: Table) {
        if other.is_sound() && self.table() != Some(&other) {
            let mut table = self.table().unwrap_or(&other).clone();
            table.merge(other);
            self.set_table(table);
        }
    }

    fn edit_own_player(&mut self, edit: impl FnOnce(&mut Player)) {
        let Some(mut table) = self.table().cloned() else { return };
        table.players_mut().find(|player| player.device == self.device).map(edit);
        self.set_table(table);
    }

    fn set_table(&mut self, mut table: Table) {
        table.settle_seat(self.device);
        if let Some(next) = Round::of(&table).next() {
            table.begin_round(next);
        }
        let (round, seat) = (Round::of(&table), table.seat_of(self.device));
        // Someone with no seat is shown the board, and nothing of the game.
        let series = if seat.is_some() { round.named_series() } else { Series::new(table.start.settings()) };
        self.session.show(series);
        self.session.is_remote = PerSeat::new(seat != Some(Seat::Left), seat != Some(Seat::Right));
        self.round = Some(round);
    }
}
