//! What one device says to the others, sealed so that the relay can neither read nor alter it.

use chacha20poly1305::aead::Aead;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tictactoe_game::SaveError;

use crate::common::storage::version;
use crate::live::secrets::{Device, Key};
use crate::live::table::Table;

/// Raise it for any message or table that an earlier release would misread, or fail to read. That includes a new
/// board, since a proposal can name it, and any change to the even openings, since each side works out the next round.
const VERSION: u32 = 3;

/// It is the nonce, so no two messages may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    /// Drawn at random for each connection.
    pub(super) session: u64,
    /// It grows with each message of that connection.
    pub(super) count: u32,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Intent {
    Tell,
    /// Whoever is there should answer.
    Ask,
    /// The connection has ended. The relay sends this, as its will.
    Leave,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Message {
    version: u32,
    pub(super) device: Device,
    pub(super) intent: Intent,
    /// The sender has no seat, or has another screen on show.
    #[serde(default)]
    pub(super) away: bool,
    pub(super) table: Option<Table>,
}

pub(super) enum Unopened {
    Junk,
    Newer,
}

impl Message {
    pub(super) const fn new(device: Device, intent: Intent, away: bool, table: Option<Table>) -> Self {
        Self { version: VERSION, device, intent, away, table }
    }

    pub(super) fn seal(&self, key: Key, stamp: Stamp) -> Vec<u8> {
        let [_, _, _, _, nonce @ ..] =
            (u128::from(stamp.session) << 32 | u128::from(stamp.count)).to_be_bytes();
        // Neither step can fail for a few kilobytes of text and numbers.
        let plain = serde_json::to_string(self).unwrap_or_default();
        let sealed = key.cipher().encrypt(&nonce.into(), plain.as_bytes()).unwrap_or_default();
        [&nonce[..], &sealed].concat()
    }

    pub(super) fn open(key: Key, payload: &[u8]) -> Result<(Stamp, Self), Unopened> {
        let (&nonce, sealed) = payload.split_first_chunk::<12>().ok_or(Unopened::Junk)?;
        let plain =
            key.cipher().decrypt(&nonce.into(), sealed).ok().and_then(|plain| String::from_utf8(plain).ok());
        let plain = plain.ok_or(Unopened::Junk)?;
        if version(&plain, VERSION.into()) == Err(SaveError::Newer) || has_newer_save(&plain) {
            return Err(Unopened::Newer);
        }
        let number = nonce.into_iter().fold(0, |number, byte| number << 8 | u128::from(byte));
        let stamp = Stamp { session: (number >> 32) as u64, count: number as u32 };
        Ok((stamp, serde_json::from_str(&plain).map_err(|_| Unopened::Junk)?))
    }
}

fn has_newer_save(message: &str) -> bool {
    #[derive(Deserialize)]
    struct MessageOutline<'text> {
        #[serde(borrow)]
        table: &'text RawValue,
    }
    serde_json::from_str(message).is_ok_and(|MessageOutline { table }| Table::has_newer_start(table.get()))
}
