//! A game with a distant friend, as one device holds it.
//!
//! A [`Table`] is all that the two share, and a [`Round`] is what its logs come to. The [`relay`] carries
//! tables, and knows nothing of the game.

mod player;
mod relay;
mod round;
mod secrets;
mod table;

use serde::{Deserialize, Serialize};
use tictactoe_game::{PerSeat, Rules, Seat, Series};

pub(crate) use self::player::Act;
use self::player::Player;
use self::relay::{Connection, Heard};
pub use self::relay::{Connectivity, Refusal};
pub(crate) use self::round::{Round, UndoRequest};
pub(crate) use self::secrets::{Device, Entropy, Key};
use self::table::Progress;
pub(crate) use self::table::Table;
use crate::sitting::Sitting;

#[derive(Clone, Debug)]
pub(crate) struct Live {
    pub(crate) key: Key,
    pub(crate) device: Device,
    /// `None` until the invitation has come from the relay.
    round: Option<Round>,
    /// That round, as the page shows it.
    pub(crate) sitting: Sitting,
    pub(crate) connection: Connection,
    /// The name to sit down under.
    name: Option<String>,
    /// How much of this player's log the relay has been seen to hold, and the friend.
    at_relay: Option<Progress>,
    at_friend: Option<Progress>,
    /// Somebody in the game speaks a later version of the protocol.
    pub(crate) has_heard_newer: bool,
}

/// This device's place in a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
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

impl Live {
    /// The player goes by the name that they have in `own`, their own game.
    pub(crate) fn join(key: Key, own: &Series, entropy: &mut Entropy) -> Self {
        let device = entropy.device();
        let mut sitting = Sitting::default();
        sitting.distant = PerSeat::new(true, true);
        Self {
            key,
            device,
            round: None,
            sitting,
            connection: Connection::new(key, device, entropy.fork()),
            name: own.stock_name(Seat::Left).is_none().then(|| own.name(Seat::Left).to_owned()),
            at_relay: None,
            at_friend: None,
            has_heard_newer: false,
        }
    }

    /// A new game, with the mark that the player has in `own`.
    pub(crate) fn host(rules: Rules, own: &Series, entropy: &mut Entropy) -> Self {
        let mut live = Self::join(entropy.key(), own, entropy);
        let host = Player::new(live.device, live.name.clone());
        live.set_table(Table::new(rules, own.mark(Seat::Left), host));
        live
    }

    pub(crate) const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        self.round().map(Round::table)
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        self.table()?.seat_of(self.device)
    }

    pub(crate) fn place(&self) -> Place {
        match self.seat() {
            Some(seat) => Place::Seated(seat),
            None if self.table().is_some_and(|table| table.player(Seat::Right).is_some()) => Place::Outside,
            None => Place::Joining,
        }
    }

    pub(crate) fn friend(&self) -> Option<Device> {
        Some(self.table()?.player(!self.seat()?)?.device)
    }

    pub(crate) fn is_to_move(&self) -> bool {
        self.seat().is_some() && self.sitting.series().to_move() == self.seat()
    }

    /// Whether the right seat is still free for whoever opens the link.
    pub(crate) fn awaits_guest(&self) -> bool {
        self.seat().is_some() && self.friend().is_none()
    }

    pub(crate) fn delivery(&self) -> Delivery {
        match self.table().and_then(|table| table.progress_of(self.device)) {
            made if made <= self.at_friend => Delivery::Delivered,
            made if made <= self.at_relay => Delivery::Sent,
            _ => Delivery::Unsent,
        }
    }

    pub(crate) fn may(&self, act: Act) -> bool {
        self.round().zip(self.seat()).and_then(|(round, seat)| round.entry(seat, act)).is_some()
    }

    pub(crate) fn act(&mut self, act: Act) {
        let entry = self.round().zip(self.seat()).and_then(|(round, seat)| round.entry(seat, act));
        self.edit_own_player(|player| player.log.extend(entry));
    }

    /// Passes on a name that "Rename" has put in the sitting.
    pub(crate) fn publish_name(&mut self) {
        let series = self.sitting.series();
        if let Some(seat) = self.seat().filter(|&seat| series.stock_name(seat).is_none()) {
            let name = series.name(seat).to_owned();
            self.edit_own_player(|player| player.rename(&name));
        }
    }

    /// Takes up what this browser kept of the game, on an earlier visit or in another tab.
    pub(crate) fn resume(&mut self, device: Device, table: Option<Table>, delivery: Delivery) {
        if std::mem::replace(&mut self.device, device) != device {
            self.connection.become_device(device);
        }
        let Some(table) = table else { return };
        self.note_delivery(table.progress_of(device), delivery);
        self.merge(table);
    }

    /// Takes in bytes from the relay.
    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        for heard in self.connection.receive(bytes) {
            let Heard::Table(sender, table) = heard else {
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
        // Not before the relay has passed on all that it holds, which may show that the seat is taken.
        if self.place() == Place::Joining
            && self.connection.connectivity() == Connectivity::Connected
            && let Some(mut table) = self.table().cloned()
        {
            table.sit_down(Player::new(self.device, self.name.clone()));
            self.set_table(table);
        }
        self.connection.answer(self.round.as_ref().map(Round::table));
    }

    /// The bytes that are due at the relay.
    pub(crate) fn take_outgoing(&mut self) -> Vec<u8> {
        // Until the host has settled it, the seat may yet fall to this device.
        if self.place() == Place::Outside && self.table().is_some_and(Table::is_settled) {
            self.connection.hang_up();
        }
        self.connection.take_outgoing(self.round.as_ref().map(Round::table))
    }

    fn note_delivery(&mut self, held: Option<Progress>, delivery: Delivery) {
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
        table.move_on(self.device);
        let (round, seat) = (Round::of(&table), table.seat_of(self.device));
        // Someone with no seat is shown the board, and nothing of the game.
        let series = if seat.is_some() { round.named_series() } else { Series::new(table.start.settings()) };
        self.sitting.show(series);
        self.sitting.distant = PerSeat::new(seat != Some(Seat::Left), seat != Some(Seat::Right));
        self.round = Some(round);
    }
}
