//! Staying connected to the relay, which is any MQTT broker. The page only moves bytes and sets alarms.

mod connection;
mod envelope;
mod packets;
mod presence;
mod session;

pub(super) use self::connection::Connection;
pub use self::connection::Connectivity;
pub(super) use self::session::Incoming;
pub use self::session::Refusal;
