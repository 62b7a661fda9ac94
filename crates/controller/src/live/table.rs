//! The table is the shared state of a live game. Each device keeps a copy, and sends the whole of it.
//!
//! [Merging](Table::merge) two copies keeps what either knows, in any order and any number of times. So a
//! message that is lost, late or repeated does no harm.

use std::cmp::Ordering;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tictactoe_game::{Mark, Rules, SaveError, Seat, Series, Settings};

use super::player::Player;
use super::secrets::Device;

/// More than could ever arrive at once.
const MOST_GUESTS: usize = 8;
/// More than a guest can do before the host has heard of them.
const MOST_UNHEARD_ENTRIES: usize = 8;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(super) struct Table {
    /// The board, the marks and the score as this round began. It stands for the logs of earlier rounds.
    #[serde(serialize_with = "write_start", deserialize_with = "read_start")]
    pub(super) start: Series,
    /// The inviter, on the left.
    host: Player,
    /// Those who found the right seat free, in order of device. The first has it. The rest are kept until it is
    /// settled, because the host may have heard of one of them first.
    guests: Vec<Player>,
    /// The host has given the seat, for good, to the one guest who is left.
    settled: bool,
}

/// How far one player's log has come: the round, and its length.
pub(super) type LogPosition = (u64, usize);

fn write_start<S: Serializer>(start: &Series, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&start.to_json())
}

fn read_start<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Series, D::Error> {
    Series::from_json(&String::deserialize(deserializer)?).map_err(Error::custom)
}

impl Table {
    pub(super) fn new(rules: Rules, mark: Mark, host: Player) -> Self {
        let mut settings = Settings::default();
        (settings.rules, settings.left_mark) = (rules, mark);
        Self { start: Series::new(settings), host, guests: Vec::new(), settled: false }
    }

    pub(super) fn from_json(text: &str) -> Result<Self, SaveError> {
        let fault = || if Self::has_newer_start(text) { SaveError::Newer } else { SaveError::Damaged };
        serde_json::from_str(text).ok().filter(Self::is_sound).ok_or_else(fault)
    }

    /// Whether a later release wrote the save in this table, whatever the shape of the rest.
    pub(super) fn has_newer_start(text: &str) -> bool {
        #[derive(Deserialize)]
        struct TableOutline {
            start: String,
        }
        serde_json::from_str(text)
            .is_ok_and(|TableOutline { start }| Series::from_json(&start) == Err(SaveError::Newer))
    }

    pub(super) fn player(&self, seat: Seat) -> Option<&Player> {
        match seat {
            Seat::Left => Some(&self.host),
            Seat::Right => self.guests.first(),
        }
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::once(&mut self.host).chain(&mut self.guests)
    }

    pub(super) fn seat_of(&self, device: Device) -> Option<Seat> {
        let is_theirs = |&seat: &Seat| self.player(seat).is_some_and(|player| player.device == device);
        [Seat::Left, Seat::Right].into_iter().find(is_theirs)
    }

    pub(super) const fn is_settled(&self) -> bool {
        self.settled
    }

    pub(super) fn progress_of(&self, device: Device) -> Option<LogPosition> {
        Some((self.start.round(), self.player(self.seat_of(device)?)?.log.len()))
    }

    /// Whether a release could have made it. What its logs say is left to the rules.
    pub(super) fn is_sound(&self) -> bool {
        let start = &self.start;
        let is_sound = |guest: &Player| {
            guest.is_within_limits()
                && guest.device != self.host.device
                && (self.settled || guest.log.len() <= MOST_UNHEARD_ENTRIES)
        };
        start.settings().computer.is_none()
            && !(start.can_undo() || start.can_redo())
            && self.host.is_within_limits()
            && self.guests.iter().all(is_sound)
            && self.guests.is_sorted_by(|one, next| one.device < next.device)
            && (if self.settled { 1..=1 } else { 0..=MOST_GUESTS }).contains(&self.guests.len())
    }

    pub(super) fn merge(&mut self, mut other: Self) {
        if (self.host.device, self.start.settings()) != (other.host.device, other.start.settings()) {
            return;
        }
        match self.start.round().cmp(&other.start.round()) {
            Ordering::Less => self.begin_round(other.start.clone()),
            Ordering::Greater => other.begin_round(self.start.clone()),
            Ordering::Equal => {}
        }
        // Two tabs of the host's may each have settled it.
        let settled = [&*self, &other].into_iter().filter(|copy| copy.settled);
        let seated = settled.flat_map(|copy| &copy.guests).map(|guest| guest.device).min();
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
    pub(super) fn sit_down(&mut self, newcomer: Player) {
        if self.guests.is_empty() {
            self.guests.push(newcomer);
        }
    }

    /// If `device` is the host's, gives the free seat to the first guest for good.
    pub(super) fn settle_seat(&mut self, device: Device) {
        if self.host.device == device && !self.guests.is_empty() {
            self.guests.truncate(1);
            self.settled = true;
        }
    }

    pub(super) fn begin_round(&mut self, start: Series) {
        self.start = start;
        self.players_mut().for_each(|player| player.log.clear());
    }
}
