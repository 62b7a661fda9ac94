//! Who else is connected. It is tracked by connection, because one's MQTT last will can come after its device is back.

use super::envelope::Stamp;
use crate::live::secrets::Device;

/// Those that have gone are remembered, so that a late or repeated message does not bring them back.
const MOST_PEERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PeerState {
    Here,
    /// It was asked, and has yet to answer.
    Owing,
    Gone,
}

#[derive(Clone, Debug)]
struct Peer {
    device: Device,
    latest: Stamp,
    state: PeerState,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Presence {
    /// The one that spoke last comes first.
    peers: Vec<Peer>,
}

impl Presence {
    /// Notes a message, which may or may not show that its sender is here. Returns whether it is a new one.
    pub(super) fn hear(&mut self, device: Device, stamp: Stamp, is_here: bool) -> bool {
        let is_same = |peer: &Peer| peer.latest.session == stamp.session;
        if self.peers.iter().any(|peer| is_same(peer) && peer.latest.count >= stamp.count) {
            return false;
        }
        self.peers.retain(|peer| !is_same(peer));
        self.peers.insert(
            0,
            Peer { device, latest: stamp, state: if is_here { PeerState::Here } else { PeerState::Gone } },
        );
        if self.peers.len() > MOST_PEERS {
            // Watchers count as gone, so a crowd of them cannot push out a player.
            let oldest_gone = self.peers.iter().rposition(|peer| peer.state == PeerState::Gone);
            self.peers.remove(oldest_gone.unwrap_or(MOST_PEERS));
        }
        true
    }

    pub(super) fn has(&self, device: Device) -> bool {
        self.peers.iter().any(|peer| peer.device == device && peer.state != PeerState::Gone)
    }

    pub(super) fn has_other_than(&self, device: Device) -> bool {
        self.peers.iter().any(|peer| peer.device != device && peer.state != PeerState::Gone)
    }

    pub(super) fn awaits_answer(&self) -> bool {
        self.peers.iter().any(|peer| peer.state == PeerState::Owing)
    }

    pub(super) fn ask(&mut self) {
        self.turn(PeerState::Here, PeerState::Owing);
    }

    pub(super) fn give_up_waiting(&mut self) {
        self.turn(PeerState::Owing, PeerState::Gone);
    }

    fn turn(&mut self, from: PeerState, to: PeerState) {
        self.peers.iter_mut().filter(|peer| peer.state == from).for_each(|peer| peer.state = to);
    }
}
