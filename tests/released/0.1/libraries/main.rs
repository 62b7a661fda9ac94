//! The examples in the documentation of release 0.1 of both libraries, and the notation in its manual.
#![cfg(test)]

mod engine;
mod game;
mod notation;

type Outcome = Result<(), Box<dyn std::error::Error>>;
