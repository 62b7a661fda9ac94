//! Live games, between pretend browsers on a pretend relay.

mod connection;
mod devices;
mod gomoku_rules;
mod hostile;
mod list;
mod names;
mod network;
mod next_round;
mod playing;
mod questions;
mod seats;
mod simulation;
mod watching;
