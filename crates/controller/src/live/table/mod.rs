//! The table is the shared state of a live game. Each device keeps a copy, and sends the whole of it.
//!
//! [Merging](Table::merge) two copies keeps what either knows, in any order and any number of times. So a
//! message that is lost, late or repeated does no harm.

mod act;
mod handover;
mod next_round;
mod player;
mod round;

use std::cmp::Reverse;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tictactoe_game::{Rules, SaveError, Seat, Series, Settings};

pub(super) use self::act::Act;
pub(super) use self::handover::ClaimState;
pub use self::player::Delivery;
use self::player::MOST_ENTRIES;
pub(super) use self::player::Player;
pub(super) use self::round::{Round, UndoRequest};
use super::secrets::Device;

/// More than could ever arrive at once.
const MOST_GUESTS: usize = 8;
/// What a guest may do before the host has heard of them. Several such logs must fit in one message.
const MOST_UNHEARD_ENTRIES: usize = 8;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(crate) struct Table {
    /// The board, the marks and the score as this round began. It stands for the logs of earlier rounds.
    #[serde(serialize_with = "write_start", deserialize_with = "read_start")]
    pub(crate) start: Series,
    /// The inviter, on the left.
    host: Player,
    /// Those who found the right seat free, in order of device. The first has it. The rest are kept until it is
    /// settled, because the host may have heard of one of them first.
    guests: Vec<Player>,
    /// The host has given the seat, for good, to the one guest who is left.
    settled: bool,
}

fn write_start<S: Serializer>(start: &Series, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&start.to_json())
}

fn read_start<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Series, D::Error> {
    Series::from_json(&String::deserialize(deserializer)?).map_err(Error::custom)
}

impl Table {
    /// The host keeps their mark from `own`, the settings of their own game, and its even openings too.
    pub(crate) fn new(rules: Rules, own: Settings, host: Player) -> Self {
        let mut settings = Settings::default();
        (settings.rules, settings.left_mark) = (rules, own.left_mark);
        // A device's number is random, so the friend does not meet an opening that the host has just studied.
        let is_even = own.even_opening.is_some() && own.rules == rules && rules.has_even_openings();
        settings.even_opening = is_even.then_some(host.device.0 as u16);
        Self { start: Series::new(settings), host, guests: Vec::new(), settled: false }
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, SaveError> {
        let fault = || if Self::has_newer_start(text) { SaveError::Newer } else { SaveError::Damaged };
        serde_json::from_str(text).ok().filter(Self::is_sound).ok_or_else(fault)
    }

    /// Whether a later release wrote the save in this table, whatever the shape of the rest.
    pub(crate) fn has_newer_start(text: &str) -> bool {
        #[derive(Deserialize)]
        struct TableOutline {
            start: String,
        }
        serde_json::from_str(text)
            .is_ok_and(|TableOutline { start }| Series::from_json(&start) == Err(SaveError::Newer))
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&Player> {
        match seat {
            Seat::Left => Some(&self.host),
            Seat::Right => self.guests.first(),
        }
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        match seat {
            Seat::Left => Some(&mut self.host),
            Seat::Right => self.guests.first_mut(),
        }
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<Seat> {
        let is_theirs = |&seat: &Seat| self.player(seat).is_some_and(|player| player.holder() == device);
        [Seat::Left, Seat::Right].into_iter().find(is_theirs)
    }

    /// Whether `device` has had a seat, may yet get one or has asked for one. Any other only watches.
    pub(crate) fn involves(&self, device: Device) -> bool {
        self.players().any(|player| player.has_been_held_by(device)) || self.claim_of(device).is_some()
    }

    /// Whether a release could have made it. What its logs say is left to the rules.
    pub(crate) fn is_sound(&self) -> bool {
        let start = &self.start;
        let is_sound = |guest: &Player| {
            guest.is_within_limits()
                && guest.device != self.host.device
                && guest.log().len() <= self.most_entries(Seat::Right)
        };
        start.settings().computer.is_none()
            && !(start.can_undo() || start.can_redo())
            && self.host.is_within_limits()
            && self.guests.iter().all(is_sound)
            && self.guests.is_sorted_by(|one, next| one.device < next.device)
            && (if self.settled { 1..=1 } else { 0..=MOST_GUESTS }).contains(&self.guests.len())
    }

    pub(crate) fn merge(&mut self, mut other: Self) {
        if self.host.device != other.host.device {
            return;
        }
        // Two of the host's devices may each have settled the seat, and two of anyone's may each have begun a round.
        let are_rivals = self.settled && other.settled && self.settled_guest() != other.settled_guest();
        if are_rivals || self.start != other.start {
            if other.rank() > self.rank() {
                std::mem::swap(self, &mut other);
            }
            other.begin_round(self.start.clone());
        }
        let seated = self.settled_guest().or(other.settled_guest());
        for copy in other.guests {
            match self.guests.binary_search_by_key(&copy.device, |guest| guest.device) {
                Ok(index) => self.guests[index].merge(copy),
                Err(index) => self.guests.insert(index, copy),
            }
        }
        self.guests.retain(|guest| seated.is_none_or(|seated| guest.device == seated));
        self.guests.truncate(MOST_GUESTS);
        self.settled = seated.is_some();
        self.host.merge(other.host);
    }

    /// Takes the seat if it is free. It is the newcomer's for good once the host has heard.
    pub(crate) fn sit_down(&mut self, newcomer: Player) {
        if self.guests.is_empty() {
            self.guests.push(newcomer);
        }
    }

    /// If `device` is the host's, gives the free seat to the first guest for good.
    pub(crate) fn settle_seat(&mut self, device: Device) {
        if self.host.holder() == device && !self.guests.is_empty() {
            self.guests.truncate(1);
            self.settled = true;
        }
    }

    /// The table has come by way of the relay.
    pub(crate) fn note_sent(&mut self) {
        self.players_mut().for_each(|player| player.note_delivery(Delivery::Sent));
    }

    /// `device` has this copy, so what its opponent did in it has been delivered.
    pub(crate) fn acknowledge(&mut self, device: Device) {
        if let Some(opponent) = self.seat_of(device).and_then(|seat| self.player_mut(!seat)) {
            opponent.note_delivery(Delivery::Delivered);
        }
    }

    /// Drops what `device` did in a seat that has since moved, if nobody else has heard of it.
    pub(crate) fn drop_unsent_of_others(&mut self, device: Device) {
        self.players_mut().filter(|player| player.holder() != device).for_each(Player::drop_unsent);
    }

    pub(crate) fn begin_round(&mut self, start: Series) {
        self.start = start;
        self.players_mut().for_each(Player::clear_log);
    }

    /// How long that seat's log may grow.
    const fn most_entries(&self, seat: Seat) -> usize {
        if self.settled || matches!(seat, Seat::Left) { MOST_ENTRIES } else { MOST_UNHEARD_ENTRIES }
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.host).chain(&self.guests)
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::once(&mut self.host).chain(&mut self.guests)
    }

    fn settled_guest(&self) -> Option<Device> {
        self.guests.first().filter(|_| self.settled).map(|guest| guest.device)
    }

    /// Of two copies that cannot both hold, the one that has come further ranks higher.
    fn rank(&self) -> (u64, usize, String, Reverse<Option<Device>>) {
        let delivered = self.players().map(|player| player.delivered).sum();
        (self.start.round(), delivered, self.start.to_json(), Reverse(self.settled_guest()))
    }
}
