//! Live games, between pretend browsers on a pretend relay.

mod connection;
mod hostile;
mod network;
mod playing;
mod questions;
mod seats;
mod simulation;
