//! `tictactoe-relay ADDRESS:PORT` runs a stock MQTT broker over WebSocket. It knows nothing of the game, and
//! keeps what it holds in memory.

use std::collections::HashMap;
use std::net::{SocketAddr, TcpListener};
use std::process::ExitCode;

use rumqttd::{Broker, Config, ConnectionSettings, RouterConfig, ServerSettings};

/// The page's own limit.
const MOST_MESSAGE_BYTES: usize = 16 * 1024;

fn main() -> ExitCode {
    let listen = std::env::args_os().nth(1).and_then(|address| address.to_str()?.parse().ok());
    let Some(listen) = listen else {
        eprintln!("usage: tictactoe-relay ADDRESS:PORT, such as 127.0.0.1:8083");
        return ExitCode::from(2);
    };
    // The broker keeps quiet about a port that it cannot have.
    if let Err(fault) = TcpListener::bind(listen) {
        eprintln!("The relay cannot listen on {listen}: {fault}");
        return ExitCode::FAILURE;
    }
    println!("The relay for live play is up, at ws://{listen}");
    match Broker::new(config(listen)).start() {
        Ok(()) => eprintln!("The relay has stopped"),
        Err(fault) => eprintln!("The relay has stopped: {fault}"),
    }
    ExitCode::FAILURE
}

fn config(listen: SocketAddr) -> Config {
    let connections = ConnectionSettings {
        connection_timeout_ms: 10_000,
        max_payload_size: MOST_MESSAGE_BYTES,
        max_inflight_count: 100,
        auth: None,
        external_auth: None,
        dynamic_filters: false,
    };
    let server =
        ServerSettings { name: "ws".into(), listen, tls: None, next_connection_delay_ms: 0, connections };
    let router = RouterConfig {
        max_connections: 10_000,
        max_outgoing_packet_count: 200,
        // Each game's recent messages are kept for its slowest reader, and only the newest matter.
        max_segment_size: MOST_MESSAGE_BYTES,
        max_segment_count: 2,
        ..RouterConfig::default()
    };
    Config { router, ws: Some(HashMap::from([("ws".into(), server)])), ..Config::default() }
}
