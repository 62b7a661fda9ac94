//! A live game's key, all that is derived from it, and the source of new ones.

use std::fmt;

use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use hkdf::Hkdf;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

const KEY_DIGITS: usize = 32;

/// What an invitation holds. It is written in hex, since chat apps cut a link at a final `-` or `_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u128);

/// One browser profile, within one game. A profile that has restored its backup is the same device.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Device(pub(super) u64);

/// As many unguessable numbers as are wanted, from one secret.
#[derive(Clone, Debug)]
pub(super) struct Entropy {
    secret: [u8; 32],
    drawn: u64,
}

fn derive<const N: usize>(secret: &[u8], purpose: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    // It fails only for thousands of bytes.
    let _ = Hkdf::<Sha256>::new(None, secret).expand(purpose, &mut bytes);
    bytes
}

impl Key {
    pub(super) fn read(text: &str) -> Option<Self> {
        let is_whole = text.len() == KEY_DIGITS && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| is_whole).map(Self)
    }

    /// Where the game is on the relay. The key cannot be found from it.
    pub(super) fn topic(self) -> String {
        format!("tictactoe/{}", Self(u128::from_be_bytes(derive(&self.0.to_be_bytes(), b"tictactoe topic"))))
    }

    /// It is the same on every device, and gives nothing away.
    pub(super) fn round_id(self, round: u64) -> String {
        format!("{:016x}/{round}", u64::from_be_bytes(derive(&self.0.to_be_bytes(), b"tictactoe rounds")))
    }

    pub(super) fn cipher(self) -> ChaCha20Poly1305 {
        ChaCha20Poly1305::new(&derive::<32>(&self.0.to_be_bytes(), b"tictactoe cipher").into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}{:016x}", (self.0 >> 64) as u64, self.0 as u64)
    }
}

impl Entropy {
    pub(super) const fn new(secret: [u8; 32]) -> Self {
        Self { secret, drawn: 0 }
    }

    pub(super) fn key(&mut self) -> Key {
        Key(u128::from_be_bytes(self.draw()))
    }

    /// Small enough for any reader of JSON.
    pub(super) fn device(&mut self) -> Device {
        Device(self.number() >> 12)
    }

    pub(super) fn fork(&mut self) -> Self {
        Self::new(self.draw())
    }

    pub(super) fn number(&mut self) -> u64 {
        u64::from_be_bytes(self.draw())
    }

    fn draw<const N: usize>(&mut self) -> [u8; N] {
        self.drawn += 1;
        derive(&self.secret, &self.drawn.to_be_bytes())
    }
}
